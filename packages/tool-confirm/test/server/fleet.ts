import { fork } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { postgresStore } from '../../src/server/stores/postgres/index.ts'
import { redisStore } from '../../src/server/stores/redis/index.ts'
import { sqliteStore } from '../../src/server/stores/sqlite/index.ts'
import { setup, tempDir } from './harness.ts'
import { newDatabase } from './postgres-server.ts'
import { startRedis } from './redis-server.ts'
import { sqlitePath } from './sqlite-path.ts'

export type Replies = { status: string; resolved?: boolean; failed?: string }[]

export const range = (length: number, from = 0) =>
  Array.from({ length }, (_, index) => from + index)

const DATABASES = {
  SQLite: { start: () => ({ url: sqlitePath() }), open: (path: string) => sqliteStore({ path }) },
  Redis: { start: () => startRedis(), open: (url: string) => redisStore({ url }) },
  PostgreSQL: { start: newDatabase, open: (url: string) => postgresStore({ url }) },
}

/** Gates in `count` processes of their own on one new database, and one more gate in this process. */
export async function startFleet(kind: string, count: number, start = DATABASES[kind].start) {
  const log = join(tempDir(), 'executions')
  writeFileSync(log, '')
  const database = await start()
  onTestFinished(() => database.stop?.())
  const location = database.url

  async function startProcess() {
    const script = new URL('gate-process.ts', import.meta.url)
    const child = fork(script, [location, log], { execArgv: ['--no-warnings'] })
    async function kill() {
      if (child.kill('SIGKILL')) await once(child, 'exit')
    }
    onTestFinished(kill)
    async function ask<Reply = Replies>(order: string, input?: unknown) {
      child.send({ order, input })
      return (await once(child, 'message'))[0] as Reply
    }
    await ask('ping')
    return { ask, kill }
  }

  const processes = await Promise.all(range(count).map(startProcess))
  /** The numbers of the calls that ran, in any process, in ascending order. */
  const executions = () =>
    readFileSync(log, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map(Number)
      .sort((a, b) => a - b)
  return { processes, database, executions, ...setup({ store: DATABASES[kind].open(location) }) }
}
