import assert from 'node:assert/strict'
import type { PendingFilter } from '../../server/stores/contract.ts'
import {
  AWKWARD_NAMES,
  type Check,
  create,
  end,
  ids,
  longName,
  record,
  until,
  user,
} from './check.ts'

/** Calls that wait can be listed and watched, and their gate can show that it is alive. */
export const waitingChecks: Check[] = [
  {
    name: 'lists and counts what is pending, in order of arrival',
    async run(store) {
      const now = Date.now()
      await create(store, record('c', { expiresAt: now + 60_000 }), record('b'))
      await create(store, record('a', { expiresAt: now - 1 }), record('x', { user: 'bo' }))
      assert.deepEqual(ids(await store.pending(user)), ['c', 'b', 'a'])
      assert.deepEqual(ids(await store.pending(user, now)), ['a'])
      await end(store, record('b'))
      assert.equal(await store.commit({ user, approval: record('d'), maxPending: 3 }), 'ok')
      assert.deepEqual(ids(await store.pending(user)), ['c', 'a', 'd'])
    },
  },
  {
    name: 'leaves out no pending call that fits a filter',
    async run(store) {
      const names = [...AWKWARD_NAMES, longName('1'), longName('2')]
      const calls = names.map((name, n) => record(`a${n}`, { session: name, toolName: name }))
      await create(store, ...calls)
      for (const [n, name] of names.entries()) {
        const both = { session: name, toolName: name }
        const filters: PendingFilter[] = [{ session: name }, { toolName: name }, both]
        for (const filter of filters) {
          assert.ok(ids(await store.pending(user, undefined, filter)).includes(`a${n}`))
        }
      }
      await end(store, calls[0]!)
      assert.ok(!ids(await store.pending(user, undefined, { session: names[0] })).includes('a0'))
    },
  },
  {
    name: 'leaves out no pending call that shares a tag, or has none',
    async run(store) {
      const tagged = [record('a', { tags: [7, -2_147_483_648] }), record('b', { tags: [5] })]
      await create(store, ...tagged, record('c', { args: '{"tags":[1]}' }))
      const filter = { toolName: 'job', tags: [123_456, -2_147_483_648] }
      const listed = ids(await store.pending(user, undefined, filter))
      assert.deepEqual(
        listed.filter((id) => id !== 'b'),
        ['a', 'c'],
      )
    },
  },
  {
    name: 'wakes a watcher when another connection decides, unless it stopped watching',
    async run(here, connect) {
      const there = await connect()
      const woken = new Set<string>()
      await create(here, record('a'), record('b'))
      here.watch(user, 'a', () => woken.add('a'))()
      const unwatch = here.watch(user, 'b', () => woken.add('b'))
      await end(there, record('a'))
      await end(there, record('b'))
      await until('the watcher wakes', () => woken.size)
      unwatch()
      assert.deepEqual([...woken], ['b'])
    },
  },
  {
    name: 'holds a lease until it runs out',
    async run(store, connect) {
      await store.renewLease('long', 600_000)
      await store.renewLease('short', 5)
      const other = await connect()
      await until('the short lease runs out', async () => !(await other.hasLease('short')))
      assert.deepEqual([await other.hasLease('long'), await other.hasLease('none')], [true, false])
    },
  },
]
