import { expect, test } from 'vitest'
import { onEveryStore } from '../../../test/server/stores.ts'
import { testGateStore } from '../../testing/index.ts'
import { create, end, ids, record, rule, until, user } from '../../testing/suite/check.ts'

onEveryStore((storage) => {
  testGateStore(storage, { test, features: ['stop', 'inbox', 'retention'] })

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
    expect(ids((await store.inbox!(query)).approvals)).toEqual(['c', 'a', 'b'])
    expect(await store.inbox!({ ...query, cursor: 'no-such_cursor' })).toEqual({ approvals: [] })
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
    await store.stopRun!(run)
    await until('the Stop lapses', async () => {
      await store.commit({ user })
      return !(await store.isStopped!(run))
    })
    expect((await store.inbox!({ roles: ['ops'], exceptUser: 'bo', limit: 9 })).approvals).toEqual(
      [],
    )
  })
})
