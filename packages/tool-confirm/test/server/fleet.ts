import { fork } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { postgresStore } from '../../src/server/stores/postgres/index.ts'
import { redisStore } from '../../src/server/stores/redis/index.ts'
import { sqliteStore } from '../../src/server/stores/sqlite/index.ts'
import { setup, tempDir } from './harness.ts'
import { startPostgres } from './postgres-server.ts'
import { startRedis } from './redis-server.ts'

export type Replies = { status: string; resolved?: boolean; failed?: string }[]

export const range = (length: number, from = 0) =>
  Array.from({ length }, (_, index) => from + index)

const DATABASES = {
  SQLite: { start: () => undefined, open: (path: string) => sqliteStore({ path }) },
  Redis: { start: () => startRedis(), open: (url: string) => redisStore({ url }) },
  PostgreSQL: { start: () => startPostgres(), open: (url: string) => postgresStore({ url }) },
}

/** Gates in processes of their own on one new database, and one more gate in this process. */
export async function startFleet(kind: string, releases: ('today' | 'released')[]) {
  const dir = tempDir()
  const log = join(dir, 'executions')
  writeFileSync(log, '')
  const database = await DATABASES[kind].start()
  onTestFinished(() => database?.stop())
  const location = database?.url ?? join(dir, 'gate.db')

  async function startProcess(release: string) {
    const script = new URL('gate-process.ts', import.meta.url)
    const child = fork(script, [location, log, release], { execArgv: ['--no-warnings'] })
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

  const processes = await Promise.all(releases.map(startProcess))
  /** The numbers of the calls that ran, in any process, in ascending order. */
  const executions = () =>
    readFileSync(log, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map(Number)
      .sort((a, b) => a - b)
  return { processes, database, executions, ...setup({ store: DATABASES[kind].open(location) }) }
}
