// The fixtures must never be written again. Those in v1 are from the first release, and those in
// 0.2.0 also hold a Stop, an inbox, the indexes and each kind of version 2 rule. The dumps' keys had
// their expiry removed, and the tests set the clock, so none goes stale.
import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { verifyReceipt } from '../../src/server/index.ts'
import { postgresStore } from '../../src/server/stores/postgres/index.ts'
import { redisStore } from '../../src/server/stores/redis/index.ts'
import { sqliteStore } from '../../src/server/stores/sqlite/index.ts'
import { REMEMBERED } from '../remembered-calls.ts'
import { ANA, LOG, LOG_CALL, setup, tempDir } from './harness.ts'
import { skipPostgres, startPostgres } from './postgres-server.ts'
import { skipRedis, startRedis } from './redis-server.ts'

const fixture = (set: string, name: string) => join(import.meta.dirname, 'fixtures', set, name)

async function openSqlite(set: string) {
  const path = join(tempDir(), 'gate.sqlite')
  copyFileSync(fixture(set, 'gate.sqlite'), path)
  return sqliteStore({ path })
}

async function openRedis(set: string) {
  const redis = await startRedis({ dump: fixture(set, 'dump.rdb') })
  onTestFinished(() => redis.stop())
  return redisStore({ url: redis.url })
}

async function openPostgres(set: string) {
  const server = await startPostgres()
  onTestFinished(() => server.stop())
  await server.sql(readFileSync(fixture(set, 'postgres.sql'), 'utf8'))
  return postgresStore({ url: server.url })
}

afterEach(() => void vi.useRealTimers())

describe.each([
  { name: 'SQLite file', set: 'v1', openStore: openSqlite, skip: false },
  { name: 'Redis dump', set: 'v1', openStore: openRedis, skip: skipRedis },
  { name: 'SQLite file', set: '0.2.0', openStore: openSqlite, skip: false },
  { name: 'Redis dump', set: '0.2.0', openStore: openRedis, skip: skipRedis },
  { name: 'PostgreSQL dump', set: '0.2.0', openStore: openPostgres, skip: skipPostgres },
])('a $name in format $set', ({ set, openStore, skip }) => {
  const about = JSON.parse(readFileSync(fixture(set, 'about.json'), 'utf8'))

  async function reopen(afterMs: number) {
    const store = await openStore(set)
    vi.useFakeTimers({ toFake: ['Date'], now: about.writtenAt + afterMs })
    return setup({ store })
  }

  test('keeps its approvals, rules, results and receipts', { skip }, async () => {
    const { gate, open, execute, ran, trail } = await reopen(1000)
    const events = await trail()
    expect(events).toHaveLength(9)
    const idOf = (name: string) => events.find(({ toolName }) => toolName === name)!.approvalId
    const consume = (toolName: string, args: unknown) =>
      open().run.consume({ approvalId: idOf(toolName), toolName, args }, execute)

    const expected = { ...LOG_CALL, signers: [about.signer], policyVersion: '1' }
    expect((await verifyReceipt(events[1]!.receipt!, expected)).decision).toBe('allow_always')
    expect(await consume('terminal', LOG)).toMatchObject({ result: { value: 'three commits' } })
    expect(await open().run.request({ toolName: 'delete_all', args: {} })).toMatchObject({
      status: 'denied',
      by: 'rule',
    })
    await consume('allowed', { n: 1 })
    await gate.resolve({ ...ANA, approvalId: idOf('waiting'), decision: 'allow' })
    await consume('waiting', { n: 2 })
    expect(ran).toEqual([{ n: 1 }, { n: 2 }])
  })

  test('lists its waiting call by chat, and keeps any Stop and inbox', { skip }, async () => {
    const { gate, execute, ran } = await reopen(1000)
    expect(await gate.listWaiting(ANA)).toHaveLength(1)
    const added = set === '0.2.0'
    const { calls } = await gate.inbox({ user: 'cy', roles: ['finance'] })
    expect(calls.map((call) => call.arguments)).toEqual(added ? [{ amount: 40 }] : [])
    const run = gate.openRun({
      user: 'bo',
      session: 'chat-9',
      scope: 'stopped-turn',
      confirm: false,
    })
    await run.guard('job', execute)({})
    expect(ran).toEqual(added ? [] : [{}])
  })

  test('lets a new rule release its waiting call', { skip }, async () => {
    const { gate, open } = await reopen(1000)
    await open().answered('allow_session', { n: 2 }, 'waiting')
    expect(await gate.listWaiting(ANA)).toEqual([])
  })

  test('keeps what each version 2 rule covers', { skip: skip || set === 'v1' }, async () => {
    const { run } = (await reopen(1000)).open({ user: 'di' })
    for (const [, covered, other] of REMEMBERED) {
      expect(await run.request(covered)).toMatchObject({ status: 'allowed', by: 'rule' })
      expect(await run.request(other)).toMatchObject({ status: 'pending' })
    }
  })

  test('still honours allow_always ten years on', { skip }, async () => {
    const { open, ran } = await reopen(3653 * 86_400_000)
    const { result } = await open({ session: 'chat-2' }).call()
    expect([(await result).status, ran]).toEqual(['done', [LOG]])
  })
})
