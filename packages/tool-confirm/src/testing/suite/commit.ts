import assert from 'node:assert/strict'
import type { Change, CommitResult } from '../../server/stores/contract.ts'
import { type Check, create, event, ids, record, rule, user } from './check.ts'

async function countOk(commits: Promise<CommitResult>[]): Promise<number> {
  return (await Promise.all(commits)).filter((result) => result === 'ok').length
}

/** A change is written whole or not at all, and only if its conditions hold. */
export const commitChecks: Check[] = [
  {
    name: 'returns a record as written, to its user only',
    async run(store) {
      const approval = { ...record('a', { message: '\u0000 \ud800' }), later: { field: [1] } }
      assert.equal(await store.commit({ user, approval }), 'ok')
      assert.deepEqual(await store.get(user, 'a'), approval)
      assert.equal(await store.get('bo', 'a'), undefined)
      assert.equal(await store.get(user, 'b'), undefined)
      assert.equal(await store.get(user, 'a\u0000'), undefined)
    },
  },
  {
    name: 'writes nothing of a change whose condition fails',
    async run(store) {
      await create(store, record('a'))
      const closed = record('a', { phase: 'closed' })
      const changes: [Partial<Change>, CommitResult][] = [
        [{ approval: closed }, 'conflict'],
        [{ approval: closed, from: 'allowed' }, 'conflict'],
        [{ approval: record('b'), from: 'pending' }, 'conflict'],
        [{ approval: closed, from: 'pending', revision: 'stale' }, 'rules-changed'],
        [{ approval: record('b'), maxPending: 1 }, 'full'],
        [{ approval: record('a'), revision: 'stale', maxPending: 1 }, 'conflict'],
        [{ approval: record('b'), revision: 'stale', maxPending: 1 }, 'rules-changed'],
      ]
      for (const [change, result] of changes) {
        const rest = { user, addRule: rule('r'), events: [event('a')] }
        assert.equal(await store.commit({ ...rest, ...change }), result)
      }
      assert.deepEqual(ids(await store.pending(user)), ['a'])
      assert.deepEqual((await store.rules(user)).rules, [])
      assert.deepEqual((await store.audit(user, 10)).events, [])
    },
  },
  {
    name: 'lets one of many simultaneous moves win',
    async run(store, connect) {
      const stores = [store, await connect(), await connect()]
      const steps = [undefined, 'pending', 'allowed', 'started', 'closed'] as const
      for (const [index, from] of steps.slice(0, -1).entries()) {
        const approval = record('a', { phase: steps[index + 1] })
        const moves = stores.map(async (one) => one.commit({ user, approval, from }))
        assert.deepEqual((await Promise.all(moves)).sort(), ['conflict', 'conflict', 'ok'])
      }
    },
  },
  {
    name: 'holds maxPending and the revision against simultaneous changes',
    async run(store, connect) {
      const stores = [store, await connect(), await connect(), await connect()]
      const { revision } = await store.rules(user)
      const calls = stores.map(async (one, n) =>
        one.commit({ user, approval: record(`a${n}`), maxPending: 2 }),
      )
      assert.equal(await countOk(calls), 2)
      const saves = stores.map(async (one, n) =>
        one.commit({ user, addRule: rule(`r${n}`), revision }),
      )
      assert.equal(await countOk(saves), 1)
    },
  },
]
