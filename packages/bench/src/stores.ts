import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import pg from 'pg'
import { type GateStore, memoryStore } from 'tool-confirm/server'
import { postgresStore } from 'tool-confirm/server/postgres'
import { redisStore } from 'tool-confirm/server/redis'
import { sqliteStore } from 'tool-confirm/server/sqlite'
import { skipPostgres, startPostgres } from '../../tool-confirm/test/server/postgres-server.ts'
import { skipRedis, startRedis } from '../../tool-confirm/test/server/redis-server.ts'
import type { Figure } from './measure.ts'

/** Opens an empty store that shares nothing with the others but the server. */
export type OpenStore = (retentionMs?: number) => GateStore

type Measure = (open: OpenStore, kind: string) => Promise<Figure[]>

/** Measures on files in a temporary folder. */
export async function onSqlite(measure: Measure): Promise<Figure[]> {
  const dir = mkdtempSync(join(tmpdir(), 'tool-confirm-bench-'))
  try {
    const open: OpenStore = (retentionMs) =>
      sqliteStore({ path: join(dir, crypto.randomUUID()), retentionMs })
    return await measure(open, 'SQLite')
  } finally {
    rmSync(dir, { recursive: true })
  }
}

async function onRedis(measure: Measure): Promise<Figure[]> {
  if (skipRedis) return [{ what: 'Redis', measured: 'skipped: redis-server is not on PATH' }]
  const server = await startRedis()
  try {
    const open: OpenStore = (retentionMs) =>
      redisStore({ url: server.url, prefix: crypto.randomUUID(), retentionMs })
    return await measure(open, 'Redis')
  } finally {
    await server.stop()
  }
}

async function onPostgres(measure: Measure): Promise<Figure[]> {
  if (skipPostgres) return [{ what: 'PostgreSQL', measured: 'skipped: it is not installed' }]
  const server = await startPostgres()
  const pool = new pg.Pool({ connectionString: server.url }).on('error', () => {})
  let opened = 0
  try {
    const open: OpenStore = (retentionMs) =>
      postgresStore({ pool, prefix: `bench_${++opened}`, retentionMs })
    return await measure(open, 'PostgreSQL')
  } finally {
    await pool.end()
    await server.stop()
  }
}

/** Takes the same figures on each of the four stores. */
export async function onEachStore(measure: Measure): Promise<Figure[]> {
  return [
    ...(await measure((retentionMs) => memoryStore({ retentionMs }), 'memory')),
    ...(await onSqlite(measure)),
    ...(await onRedis(measure)),
    ...(await onPostgres(measure)),
  ]
}
