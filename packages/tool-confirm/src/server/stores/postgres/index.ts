export { postgresStore } from './postgres-store.ts'
export { postgresSchema } from './schema.ts'
