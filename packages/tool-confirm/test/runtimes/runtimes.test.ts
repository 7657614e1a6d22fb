// The docs' own set-up, on the real Node, Bun and workerd, used over HTTP.
import { setTimeout as sleep } from 'node:timers/promises'
import { EventSourceParserStream } from 'eventsource-parser/stream'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { type PostgresServer, skipPostgres, startPostgres } from '../server/postgres-server.ts'
import { skipRedis, startRedis } from '../server/redis-server.ts'
import { blockOf } from './guide.ts'
import { hosts } from './hosts.ts'

const ON_SQLITE = blockOf('server.md', 'gate.ts')
const ON_POSTGRES = blockOf('deploy.md', 'gate.ts')
const ON_REDIS = ON_POSTGRES.replaceAll('postgres', 'redis')
const IN_MEMORY = ON_SQLITE.replace(/^.*sqliteStore.*\n/gm, '')
const timeout = 120_000

/** Starts a turn, and resolves once its call is shown. */
async function ask(origin: string, session: string = crypto.randomUUID()) {
  const scope = crypto.randomUUID()
  const send = (method: string, path: string, body?: object) =>
    fetch(`${origin}/api/${path}`, {
      method,
      headers: { 'x-user': 'ana', 'content-type': 'application/json' },
      body: JSON.stringify(body),
    })
  const response = await send('POST', 'chat', { session_id: session, scope })
  const events = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
  async function next(type: string) {
    for await (const { data } of events.values({ preventCancel: true })) {
      if (data.includes(`"type":"${type}"`)) return JSON.parse(data)
    }
    throw new Error(`The stream ended with no ${type}.`)
  }
  const { approval_id, awaiting_confirmation } = await next('tool_start')
  async function end() {
    const { status, result } = await next('tool_end')
    await events.pipeTo(new WritableStream())
    return status === 'done' ? result : status
  }
  return {
    session,
    asks: awaiting_confirmation,
    end,
    async answer(decision: string) {
      const reply = await send('POST', 'tool-confirm', {
        session_id: session,
        approval_id,
        decision,
      })
      expect(await reply.json()).toMatchObject({ resolved: true })
      return end()
    },
    async stop() {
      await send('DELETE', `tool-confirm/runs/${scope}?session_id=${session}`)
      return end()
    },
  }
}

/** The first request ends before the others are answered, so none can lean on its timers. */
async function expectMainJob(origin: string) {
  const [denied, allowed, stopped] = [await ask(origin), await ask(origin), await ask(origin)]
  expect(await denied.answer('deny_once')).toBe('denied')
  expect(await stopped.stop()).toBe('cancelled')
  expect(await allowed.answer('allow_session')).toBe('run 1')
  const remembered = await ask(origin, allowed.session)
  expect([remembered.asks, await remembered.end()]).toEqual([false, 'run 2'])
}

test('Node, on SQLite', { timeout }, async () => {
  await expectMainJob(await hosts.Node(ON_SQLITE))
})

test(
  "Bun, on SQLite, with an answer long after Bun.serve's idle timeout",
  { timeout },
  async () => {
    const origin = await hosts.Bun(ON_SQLITE)
    const slow = await ask(origin)
    await Promise.all([expectMainJob(origin), sleep(20_000)])
    expect(await slow.answer('allow_once')).toBe('run 3')
  },
)

test('Bun, on Redis', { timeout, skip: skipRedis }, async () => {
  const redis = await startRedis()
  onTestFinished(() => redis.stop())
  await expectMainJob(await hosts.Bun(ON_REDIS, { DATABASE_URL: redis.url }))
})

test('Workers of 2025-01-01 with no flags, in memory', { timeout }, async () => {
  await expectMainJob(await hosts.Workers(IN_MEMORY))
})

describe.skipIf(skipPostgres)('on PostgreSQL', () => {
  let server: PostgresServer
  beforeAll(async () => void (server = await startPostgres()))
  afterAll(() => server.stop())

  test.each(['Node', 'Bun', 'Workers'])('%s', { timeout }, async (name) => {
    await expectMainJob(await hosts[name](ON_POSTGRES, { DATABASE_URL: server.url }))
  })
})
