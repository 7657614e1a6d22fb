import { expect, test } from 'vitest'
import { skipAhead } from '../../../test/server/clocks.ts'
import { ANA, LOG, setup } from '../../../test/server/harness.ts'
import { onEveryStore } from '../../../test/server/stores.ts'
import { testGateStore } from '../../testing/index.ts'
import { create, end, ids, record, rule, until, user } from '../../testing/suite/check.ts'
import { memoryStore } from './memory/memory-store.ts'
import { postgresSchema } from './postgres/index.ts'
import { redisStore } from './redis/index.ts'
import { sqliteStore } from './sqlite/index.ts'

test.each([memoryStore, sqliteStore, redisStore, postgresSchema])(
  '$name names an unknown option',
  (make) => {
    expect(() => make({ retention: 5 } as never)).toThrow('retention is not a known name')
  },
)

onEveryStore((storage) => {
  testGateStore(storage, { test, features: ['stop', 'inbox', 'retention', 'allowed', 'decided'] })

  test("reads no other chat's calls and no other tool's rules", async () => {
    const store = storage()()
    await create(
      store,
      record('a'),
      record('b', { session: '2' }),
      record('c', { toolName: 'mail' }),
    )
    const pending = async (filter: object) => ids(await store.pending(user, undefined, filter))
    expect(await pending({ session: 'chat' })).toEqual(['a', 'c'])
    expect(await pending({ toolName: 'job' })).toEqual(['a', 'b'])
    expect(await pending({ session: 'chat', toolName: 'job' })).toEqual(['a'])
    expect(await pending({ session: 'cha' })).toEqual([])
    await store.commit({ user, addRule: rule('job') })
    await store.commit({ user, addRule: rule('jobs', { toolName: 'jobs' }) })
    await store.commit({ user, addRule: rule('elsewhere', { session: '2' }) })
    expect(ids((await store.rules(user, 'chat', 'job')).rules)).toEqual(['job'])
  })

  test('a block in one chat outlasts retention, beside a rule for every chat', async () => {
    const { open, ran, gate } = setup({ store: storage({ retentionMs: 60_000 })() })
    const [blocking, allowing] = [await open().call(), await open({ session: 'other' }).call()]
    await blocking.answer('deny_session')
    await allowing.answer('allow_always')
    await allowing.result
    skipAhead(120_000)
    await open().answered('allow_session', {}, 'search')
    expect(await (await open().call()).result).toMatchObject({ status: 'denied' })
    expect([ran, (await gate.listRules(ANA)).length]).toEqual([[LOG, {}], 3])
  })

  test('a long list of rules is read once, and follows every change and lapse', async () => {
    const connect = storage({ retentionMs: 50_000 })
    const [here, there] = [connect(), connect()]
    const [createdAt, lasting] = [Date.now(), Array.from({ length: 24 }, (_, n) => `r${n}`)]
    for (const [n, id] of lasting.entries()) {
      await here.commit({ user, addRule: rule(id, { createdAt: createdAt - 100 + n }) })
    }
    const read = async () => (await here.rules(user, 'chat', 'job')).rules
    expect(await read()).toBe(await read())

    const [first] = await read()
    await here.commit({ user, addRule: rule('mine', { session: 'chat', createdAt }) })
    await read()
    await here.commit({ user, addRule: rule('elsewhere', { session: 'other' }) })
    expect(ids(await read())).toEqual([...lasting, 'mine'])
    expect((await read())[0]).toBe(first)

    await there.commit({ user, dropRules: [rule('r0')] })
    await here.commit({ user, dropRules: [rule('r1')] })
    expect(ids(await read())).toEqual([...lasting.slice(2), 'mine'])
    await there.commit({ user, dropRules: [rule('r2')] })
    for (const id of ['r3', 'r4']) await here.commit({ user, dropRules: [rule(id)] })
    expect(ids(await read())).toEqual([...lasting.slice(5), 'mine'])
    skipAhead(50_000)
    expect(ids(await read())).toEqual(lasting.slice(5))
  })

  test('a read that overlaps a revoke never gives the rule under the new revision', async () => {
    const store = storage()()
    for (let n = 0; n < 20; n++) await store.commit({ user, addRule: rule(`r${n}`) })
    const read = async () => store.rules(user, 'chat', 'job')
    const before = await read()
    const [, during] = await Promise.all([store.commit({ user, dropRules: [rule('r0')] }), read()])
    expect(ids(during.rules).includes('r0')).toBe(during.revision === before.revision)
  })

  test('takes a seeded rule of 0.1.0 and refuses a damaged one', async () => {
    const store = storage()()
    const match = { reach: 'tool', keys: ['job'], context: '{}' }
    const damaged = async () => store.commit({ user, addRule: rule('b', { match: undefined }) })
    await expect(damaged()).rejects.toThrow(/corrupt.*match/)
    await store.commit({ user, addRule: rule('a', { match } as never) })
    const { open, ran } = setup({ store })
    await (
      await open().call({}, 'job')
    ).result
    expect(ran).toEqual([{}])
  })

  test('a second Stop does not shorten the first', async () => {
    const store = storage({ retentionMs: 1 })()
    const run = { user, session: 'chat', scope: 'turn' }
    await store.stopRun(run, 600_000)
    await store.stopRun(run)
    await new Promise((resolve) => setTimeout(resolve, 10))
    await store.commit({ user })
    expect(await store.isStopped(run)).toBe(true)
  })

  test('reads no call whose tags are all others', async () => {
    const store = storage()()
    await create(store, record('a', { tags: [-1_234_567] }), record('b', { tags: [-7_654_321] }))
    const filter = { session: 'chat', toolName: 'job', tags: [-7_654_321] }
    expect(ids(await store.pending(user, undefined, filter))).toEqual(['b'])
  })

  test('keeps the order of inbox calls that were made in one millisecond', async () => {
    const store = storage()()
    const alike = { approvers: ['ops'], createdAt: Date.now() }
    await create(store, record('c', alike), record('a', alike), record('b', alike))
    const query = { roles: ['ops'], exceptUser: 'bo', limit: 9 }
    expect(ids((await store.inbox(query)).approvals)).toEqual(['c', 'a', 'b'])
    expect(await store.inbox({ ...query, cursor: 'no-such_cursor' })).toEqual({ approvals: [] })
  })

  test('wakes every watcher of one approval', async () => {
    const store = storage()()
    await create(store, record('a'))
    const woken = new Set()
    for (const name of ['first', 'second']) store.watch(user, 'a', () => woken.add(name))
    await end(store, record('a'))
    expect([...woken]).toEqual(['first', 'second'])
  })

  test('forgets a Stop and an inbox entry after retention', async () => {
    const store = storage({ retentionMs: 20 })()
    const run = { user, session: 'chat', scope: 'turn' }
    await create(store, record('a', { approvers: ['ops'], expiresAt: Date.now() }))
    await store.stopRun(run)
    await until('the Stop lapses', async () => {
      await store.commit({ user })
      return !(await store.isStopped(run))
    })
    expect((await store.inbox({ roles: ['ops'], exceptUser: 'bo', limit: 9 })).approvals).toEqual(
      [],
    )
  })
})
