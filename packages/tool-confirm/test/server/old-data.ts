// The fixtures must never be written again. Those in v1 are from 0.1.0, and those in 0.2.0 also hold
// a Stop, an inbox, its indexes and each kind of rule. 0.3.0 adds a decision and a counted pick.
// The dumps' keys had their expiry removed, and the tests set the clock, so none goes stale.
import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { onTestFinished } from 'vitest'
import type { GateStore } from '../../src/server/index.ts'
import { postgresStore } from '../../src/server/stores/postgres/index.ts'
import { redisStore } from '../../src/server/stores/redis/index.ts'
import { sqliteStore } from '../../src/server/stores/sqlite/index.ts'
import { newDatabase, skipPostgres } from './postgres-server.ts'
import { skipRedis, startRedis } from './redis-server.ts'
import { sqlitePath } from './sqlite-path.ts'

const fixture = (set: string, name: string) => join(import.meta.dirname, 'fixtures', set, name)
const parsed = (rows) => rows.map(({ data }) => JSON.parse(data))

function closing(store: GateStore) {
  onTestFinished(() => store.close())
  return store
}

/** When a set was written, and who signed its receipts. */
export const aboutOf = (set: string) => JSON.parse(readFileSync(fixture(set, 'about.json'), 'utf8'))

export function restoreSqlite(set: string) {
  const path = sqlitePath()
  copyFileSync(fixture(set, 'gate.sqlite'), path)
  function sql(text: string) {
    const db = new DatabaseSync(path)
    const rows = db.prepare(text).all()
    db.close()
    return rows
  }
  const storedRules = () => parsed(sql('SELECT data FROM rules'))
  return { path, sql, storedRules, connect: () => closing(sqliteStore({ path })) }
}

const EVERY_RULE = `local found = {}
  for _, key in ipairs(redis.call('KEYS', '*}:rule*')) do
    for _, value in ipairs(redis.call('TYPE', key).ok == 'hash' and redis.call('HVALS', key) or {}) do
      if string.sub(value, 1, 1) == '{' then table.insert(found, value) end
    end
  end
  return '[' .. table.concat(found, ',') .. ']'`

export async function restoreRedis(set: string) {
  const redis = await startRedis({ dump: fixture(set, 'dump.rdb') })
  onTestFinished(() => redis.stop())
  const storedRules = async () => JSON.parse(await redis.cli('EVAL', EVERY_RULE, '0'))
  return {
    ...redis,
    storedRules,
    connect: (source: object = { url: redis.url }) => closing(redisStore(source as never)),
  }
}

/** `before` is SQL that runs first. */
export async function restorePostgres(set: string, before = '') {
  const database = await newDatabase()
  await database.sql(before + readFileSync(fixture(set, 'postgres.sql'), 'utf8'))
  const storedRules = async () => parsed(await database.sql('SELECT data FROM tool_confirm_rules'))
  const connect = (options = {}) => closing(postgresStore({ url: database.url, ...options }))
  return { ...database, storedRules, connect }
}

/** What each release stored, and how to get a copy of it. */
export const OLD_DATA = [
  { name: 'SQLite file', set: 'v1', restore: restoreSqlite, skip: false },
  { name: 'Redis dump', set: 'v1', restore: restoreRedis, skip: skipRedis },
  { name: 'SQLite file', set: '0.2.0', restore: restoreSqlite, skip: false },
  { name: 'Redis dump', set: '0.2.0', restore: restoreRedis, skip: skipRedis },
  { name: 'PostgreSQL dump', set: '0.2.0', restore: restorePostgres, skip: skipPostgres },
  { name: 'SQLite file', set: '0.3.0', restore: restoreSqlite, skip: false },
  { name: 'Redis dump', set: '0.3.0', restore: restoreRedis, skip: skipRedis },
  { name: 'PostgreSQL dump', set: '0.3.0', restore: restorePostgres, skip: skipPostgres },
]
