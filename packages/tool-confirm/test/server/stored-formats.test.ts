// The files in fixtures/v1 were written by format 1 and must never be written again. The dump's keys
// had their expiry removed, and the tests set the clock, so neither goes stale.
import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { verifyReceipt } from '../../src/server/index.ts'
import { redisStore } from '../../src/server/stores/redis/index.ts'
import { sqliteStore } from '../../src/server/stores/sqlite/index.ts'
import about from './fixtures/v1/about.json' with { type: 'json' }
import { ANA, LOG, LOG_CALL, setup, tempDir } from './harness.ts'
import { skipRedis, startRedis } from './redis-server.ts'

const fixture = (name: string) => join(import.meta.dirname, 'fixtures/v1', name)

async function openSqlite() {
  const path = join(tempDir(), 'gate.sqlite')
  copyFileSync(fixture('gate.sqlite'), path)
  return sqliteStore({ path })
}

async function openRedis() {
  const redis = await startRedis({ dump: fixture('dump.rdb') })
  onTestFinished(() => redis.stop())
  return redisStore({ url: redis.url })
}

afterEach(() => void vi.useRealTimers())

describe.each([
  { name: 'SQLite file', openStore: openSqlite, skip: false },
  { name: 'Redis dump', openStore: openRedis, skip: skipRedis },
])('a $name in format 1', ({ openStore, skip }) => {
  async function reopen(afterMs: number) {
    const store = await openStore()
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

  test('still honours allow_always ten years on', { skip }, async () => {
    const { open, ran } = await reopen(3653 * 86_400_000)
    const { result } = await open({ session: 'chat-2' }).call()
    expect([(await result).status, ran]).toEqual(['done', [LOG]])
  })
})
