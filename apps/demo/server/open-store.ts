import { join } from 'node:path'
import type { GateStore } from 'tool-confirm/server'

/** The store that the environment asks for, and its name for the start-up message. */
export async function openStore(dataDir: string): Promise<{ store: GateStore; name: string }> {
  const databaseUrl = process.env.DATABASE_URL?.trim()
  const redisUrl = process.env.REDIS_URL?.trim()
  if (databaseUrl) {
    const { postgresStore } = await import('tool-confirm/server/postgres')
    return { store: postgresStore({ url: databaseUrl }), name: 'PostgreSQL' }
  }
  if (redisUrl) {
    const { redisStore } = await import('tool-confirm/server/redis')
    return { store: redisStore({ url: redisUrl }), name: 'Redis' }
  }
  const { sqliteStore } = await import('tool-confirm/server/sqlite')
  return {
    store: sqliteStore({ path: join(dataDir, 'gate.sqlite') }),
    name: `SQLite in ${dataDir}`,
  }
}
