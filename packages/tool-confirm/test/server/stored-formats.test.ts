import { afterEach, describe, expect, test, vi } from 'vitest'
import { verifyReceipt } from '../../src/server/index.ts'
import { REMEMBERED, REMEMBERED_BY_NAME } from '../remembered-calls.ts'
import { ANA, LOG, LOG_CALL, setup } from './harness.ts'
import { aboutOf, OLD_DATA } from './old-data.ts'

afterEach(() => void vi.useRealTimers())

describe.each(OLD_DATA)('a $name of $set', ({ set, restore, skip }) => {
  const about = aboutOf(set)
  const isFormat2 = set === '0.3.0'

  async function reopen(afterMs: number) {
    const { connect } = await restore(set)
    vi.useFakeTimers({ toFake: ['Date'], now: about.writtenAt + afterMs })
    return setup({ store: connect() })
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
    const added = set !== 'v1'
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
    for (const [, covered, other] of [...REMEMBERED, ...(isFormat2 ? REMEMBERED_BY_NAME : [])]) {
      expect(await run.request(covered)).toMatchObject({ status: 'allowed', by: 'rule' })
      expect(await run.request(other)).toMatchObject({ status: 'pending' })
    }
  })

  test('keeps a counted pick, and an allow for a job', { skip: skip || !isFormat2 }, async () => {
    const { gate, open, execute, ran } = await reopen(1000)
    const { run } = open({ user: 'ed' })
    for (const amount of [51, 1, 2, 3]) {
      const call = { toolName: 'credit', args: { amount } }
      const { approvalId, status } = await run.request(call)
      if (status === 'allowed') await run.consume({ approvalId, ...call }, execute)
    }
    expect(ran).toEqual([{ amount: 1 }, { amount: 2 }])
    const { calls } = await gate.listAllowed({ limit: 100 })
    expect(calls.filter(({ user }) => user === 'bo')).toMatchObject([{ args: { amount: 41 } }])
  })

  test('has every rule rewritten once, by stores that start together', { skip }, async () => {
    const { connect, storedRules } = await restore(set)
    vi.useFakeTimers({ toFake: ['Date'], now: about.writtenAt })
    const before = await storedRules()
    const reads = [connect(), connect(), connect()].map(async (store) => [
      ...(await store.rules('ana')).rules,
      ...(await store.rules('di')).rules,
      ...(await store.rules('ed')).rules,
    ])
    const [rules, ...others] = await Promise.all(reads)
    const identity = ({ id, effect, session, toolName }) => [id, effect, session, toolName].join()
    expect(rules.map(identity).sort()).toEqual(before.map(({ data }) => identity(data)).sort())
    expect(others).toEqual([rules, rules])
    const after = await storedRules()
    expect(after).toHaveLength(before.length)
    expect(after).toEqual(expect.arrayContaining(rules.map((data) => ({ v: 2, data }))))
  })

  test('still honours allow_always and a block ten years on', { skip }, async () => {
    const { open, ran } = await reopen(3653 * 86_400_000)
    const { result } = await open({ session: 'chat-2' }).call()
    expect([(await result).status, ran]).toEqual(['done', [LOG]])
    const blocked = await open({ confirm: false }).run.request({ toolName: 'delete_all', args: {} })
    expect(blocked).toMatchObject({ status: 'denied', by: 'rule' })
  })
})
