import pg from 'pg'
import { createCluster } from 'redis'
import { afterAll, beforeAll, beforeEach, describe, onTestFinished } from 'vitest'
import { type GateStore, memoryStore } from '../../src/server/index.ts'
import { postgresStore } from '../../src/server/stores/postgres/index.ts'
import { redisStore } from '../../src/server/stores/redis/index.ts'
import { sqliteStore } from '../../src/server/stores/sqlite/index.ts'
import { until } from './harness.ts'
import { newDatabase, skipPostgres } from './postgres-server.ts'
import { type RedisServer, sharedCluster, skipRedis, startRedis } from './redis-server.ts'
import { sqlitePath } from './sqlite-path.ts'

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
      const path = sqlitePath()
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
      if (!cluster) server = await startRedis()
      else client = await createCluster({ rootNodes: [{ url: await sharedCluster() }] }).connect()
    })
    afterAll(async () => {
      client?.destroy()
      await server?.stop()
    })
    suite((options) => {
      const prefix = crypto.randomUUID()
      const source = client ? { client } : { url: server.url }
      return () => closing(redisStore({ ...source, prefix, ...options }))
    })
  })

  describe.skipIf(skipPostgres)('PostgreSQL', () => {
    let pool: pg.Pool
    let prefixes = 0
    beforeAll(async () => {
      pool = new pg.Pool({ connectionString: (await newDatabase()).url })
    })
    // Emptying the last test's tables is quicker than making new ones.
    beforeEach(async () => {
      await until(() => pool.idleCount === pool.totalCount)
      for (; prefixes > 0; prefixes--) {
        await pool.query(`DO $$ BEGIN
          DELETE FROM test_${prefixes}_users; DELETE FROM test_${prefixes}_leases;
          EXCEPTION WHEN undefined_table THEN END $$`)
      }
    })
    afterAll(() => pool.end())
    suite((options) => {
      const prefix = `test_${++prefixes}`
      return () => closing(postgresStore({ pool, prefix, ...options }))
    })
  })
}
