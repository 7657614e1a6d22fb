// The docs' own set-up, on the real Node, Bun and workerd, used over HTTP.
import { EventSourceParserStream } from 'eventsource-parser/stream'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { readHello } from '../../src/protocol/wire.ts'
import { until } from '../server/harness.ts'
import { type PostgresServer, skipPostgres, startPostgres } from '../server/postgres-server.ts'
import { skipRedis, startRedis } from '../server/redis-server.ts'
import { blockOf } from './guide.ts'
import { hosts } from './hosts.ts'

const ON_SQLITE = blockOf('server.md', 'gate.ts')
const ON_POSTGRES = blockOf('production.md', 'gate.ts')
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
  const comments: string[] = []
  const events = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream({ onComment: (text) => comments.push(text) }))
  async function next(type: string) {
    for await (const { data } of events.values({ preventCancel: true })) {
      if (data.includes(`"type":"${type}"`)) return JSON.parse(data)
    }
    throw new Error(`The stream ended with no ${type}.`)
  }
  const { approval_id, awaiting_confirmation } = await next('tool_start')
  const ended = next('tool_end')
  async function end() {
    const { status, result } = await ended
    await events.pipeTo(new WritableStream())
    return status === 'done' ? result : status
  }
  return {
    session,
    comments,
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

/** Bun.serve closes a response after 10 silent seconds, which it counts in steps of 4. */
const BUN_IDLE_MS = 8000

/** Makes the app's long intervals run 500 times as fast. */
const HURRY = `const every = setInterval
globalThis.setInterval = (tick, ms) => every(tick, ms >= 1000 ? ms / 500 : ms)
`

test(
  'Bun, on SQLite, is sent keep-alives for longer than its idle timeout',
  { timeout },
  async () => {
    const origin = await hosts.Bun(ON_SQLITE + HURRY)
    const slow = await ask(origin)
    expect(readHello(slow.comments[0]).keep_alive_ms).toBeLessThan(BUN_IDLE_MS)
    await Promise.all([expectMainJob(origin), until(() => slow.comments.length > 10)])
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
