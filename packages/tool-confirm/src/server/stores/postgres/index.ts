export { postgresStore, type PostgresStoreOptions } from './postgres-store.ts'
export { postgresSchema } from './schema.ts'
