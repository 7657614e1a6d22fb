import { join } from 'node:path'
import pg from 'pg'
import { createCluster } from 'redis'
import { afterAll, beforeAll, describe, onTestFinished } from 'vitest'
import { type GateStore, memoryStore } from '../../src/server/index.ts'
import { postgresStore } from '../../src/server/stores/postgres/index.ts'
import { redisStore } from '../../src/server/stores/redis/index.ts'
import { sqliteStore } from '../../src/server/stores/sqlite/index.ts'
import { tempDir } from './harness.ts'
import { type PostgresServer, skipPostgres, startPostgres } from './postgres-server.ts'
import { type RedisServer, skipRedis, startRedis } from './redis-server.ts'

/** Makes empty storage, and returns a function that connects one more store to it. */
type Storage = (options?: { retentionMs?: number }) => () => GateStore

function closing(store: GateStore) {
  onTestFinished(() => store.close())
  return store
}

/** Declares the same tests on every store. */
export function onEveryStore(suite: (storage: Storage) => void) {
  describe('memory', () => {
    suite((options) => {
      const store = memoryStore(options)
      return () => store
    })
  })

  describe('SQLite', () => {
    suite((options) => {
      const path = join(tempDir(), 'gate.db')
      return () => closing(sqliteStore({ path, ...options }))
    })
  })

  describe.skipIf(skipRedis).each([
    { name: 'Redis', cluster: false },
    { name: 'Redis Cluster', cluster: true },
  ])('$name', ({ cluster }) => {
    let server: RedisServer
    let client: ReturnType<typeof createCluster> | undefined
    beforeAll(async () => {
      server = await startRedis({ cluster })
      if (cluster) client = await createCluster({ rootNodes: [{ url: server.url }] }).connect()
    })
    afterAll(async () => {
      client?.destroy()
      await server.stop()
    })
    suite((options) => {
      const prefix = crypto.randomUUID()
      const source = client ? { client } : { url: server.url }
      return () => closing(redisStore({ ...source, prefix, ...options }))
    })
  })

  describe.skipIf(skipPostgres)('PostgreSQL', () => {
    let server: PostgresServer
    let pool: pg.Pool
    let prefixes = 0
    beforeAll(async () => {
      server = await startPostgres()
      pool = new pg.Pool({ connectionString: server.url }).on('error', () => {})
    })
    afterAll(async () => {
      await pool.end()
      await server.stop()
    })
    suite((options) => {
      const prefix = `test_${++prefixes}`
      return () => closing(postgresStore({ pool, prefix, ...options }))
    })
  })
}
