// The first release and today's code on one store, as during a rolling upgrade.
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { redisStore } from '../../src/server/stores/redis/index.ts'
import { sqliteStore } from '../../src/server/stores/sqlite/index.ts'
import { create, end, ids, record, rule, user } from '../../src/testing/suite/check.ts'
import { ANA, setup, tempDir, until } from './harness.ts'
import { skipRedis, startRedis } from './redis-server.ts'
import * as released from './released.ts'

function onSqlite() {
  const path = join(tempDir(), 'gate.db')
  return [released.sqliteStore({ path }), sqliteStore({ path })]
}

async function onRedis() {
  const redis = await startRedis()
  onTestFinished(() => redis.stop())
  const { url } = redis
  return [released.redisStore({ url }), redisStore({ url })]
}

describe.each([
  { kind: 'SQLite', openBoth: onSqlite, skip: false },
  { kind: 'Redis', openBoth: onRedis, skip: skipRedis },
])('both releases on $kind', ({ openBoth, skip }) => {
  async function start() {
    const [oldStore, store] = await openBoth()
    const old = released.createGate({ store: oldStore })
    onTestFinished(() => old.close())
    return { old, oldStore, store, ...setup({ store }) }
  }

  test("each obeys the other's answers, rules and revocations", { skip }, async () => {
    const { old, gate, open, ran, execute } = await start()
    const viaOld = (toolName: string) => old.openRun(ANA).guard(toolName, execute)({})

    const first = await open().call({}, 'search')
    await old.resolve({ ...first.key, decision: 'allow_once' })
    await first.result
    const { approvalId } = await old.openRun(ANA).request({ toolName: 'search', args: {} })
    await old.resolve({ ...ANA, approvalId, decision: 'allow_session' })
    await (
      await open().call({}, 'search')
    ).result
    expect(ran).toHaveLength(2)

    await open().answered('deny_session', {}, 'mail')
    expect(await viaOld('mail')).toMatchObject({ message: expect.stringContaining('blocked') })

    const allow = (await gate.listRules(ANA)).find(({ effect }) => effect === 'allow')
    await old.revokeRule({ ...ANA, ruleId: allow.id })
    const asked = await open().call({}, 'search')
    await old.resolve({ ...asked.key, decision: 'deny_session' })
    await asked.result
    expect(await (await open().call({}, 'search')).result).toMatchObject({ status: 'denied' })
    expect([asked.asks, ran.length]).toEqual([true, 2])
  })

  test("today's gate cancels a call that waits in the old one", { skip }, async () => {
    const { old, gate, ran, execute } = await start()
    let approvalId
    const run = old.openRun({ ...ANA, emit: (frame) => (approvalId = frame.approval_id) })
    const result = run.guard('job', execute)({})
    await until(() => approvalId)
    await gate.cancel({ ...ANA, approvalId })
    expect([(await result).status, run.signal.aborted, ran]).toEqual(['cancelled', true, []])
  })

  test('a rule that the old one swaps for another is found by tool', { skip }, async () => {
    const { oldStore, store } = await start()
    const forMail = async () => ids((await store.rules(user, 'chat', 'mail')).rules)
    await store.commit({ user, addRule: rule('a') })
    expect(await forMail()).toEqual([])
    const block = rule('b', { toolName: 'mail', effect: 'deny' })
    await oldStore.commit({ user, addRule: block, dropRules: [rule('a')] })
    await store.commit({ user, addRule: rule('c', { session: 'other' }) })
    expect(await forMail()).toEqual(['b'])
  })

  test('a call that the old one adds in place of another is found by chat', { skip }, async () => {
    const { oldStore, store } = await start()
    const inChat = async (session) => ids(await store.pending(user, undefined, { session }))
    await create(store, record('a'), record('b'))
    await end(oldStore, record('a'))
    expect(ids(await oldStore.pending(user))).toEqual(['b'])
    const approval = record('c', { session: 'other' })
    expect(await oldStore.commit({ user, approval, maxPending: 2 })).toBe('ok')
    expect(await store.commit({ user, approval: record('d'), maxPending: 3 })).toBe('ok')
    for (const _ of ['before', 'after the index is mended']) {
      expect([await inChat('other'), await inChat('chat')]).toEqual([['c'], ['b', 'd']])
    }
    expect(ids(await oldStore.pending(user))).toEqual(['b', 'c', 'd'])
  })

  test('what the old one writes is found whatever the tags', { skip }, async () => {
    const { oldStore, store } = await start()
    const match = { reach: 'command' as const, keys: ['ls'], context: 'v2 {}' }
    const found = async () => [
      ids((await store.rules(user, 'chat', 'job', [1])).rules),
      ids(await store.pending(user, undefined, { session: 'chat', toolName: 'job', tags: [1] })),
    ]
    await store.commit({
      user,
      addRule: rule('a', { match }),
      approval: record('a', { tags: [2] }),
    })
    expect(await found()).toEqual([[], []])
    await oldStore.commit({ user, addRule: rule('a', { effect: 'deny' }), approval: record('b') })
    expect(await found()).toEqual([['a'], ['b']])
  })

  test('a call that the old one ends leaves the inbox', { skip }, async () => {
    const { oldStore, store } = await start()
    const calls = ['a', 'b'].map((id) => record(id, { approvers: ['ops'] }))
    await create(store, ...calls)
    await end(oldStore, calls[0])
    const page = await store.inbox({ roles: ['ops'], exceptUser: 'bo', limit: 1 })
    expect(page).toEqual({ approvals: [calls[1]] })
  })
})
