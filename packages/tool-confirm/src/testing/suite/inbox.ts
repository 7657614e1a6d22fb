import assert from 'node:assert/strict'
import type { GateStore, StoredApproval } from '../../server/stores/contract.ts'
import { AWKWARD_NAMES, type Check, create, end, ids, longName, record, until } from './check.ts'

const BOSS = { exceptUser: 'boss', limit: 100 }

/** Calls that wait for the given roles, each a millisecond younger than the one before. */
function callsFor(...asks: [id: string, user: string, ...roles: string[]][]): StoredApproval[] {
  const start = Date.now() - asks.length
  return asks.map(([id, user, ...approvers], n) =>
    record(id, { user, approvers, createdAt: start + n }),
  )
}

async function listed(store: GateStore, ...roles: string[]): Promise<string> {
  return ids((await store.inbox({ ...BOSS, roles })).approvals).join(' ')
}

/** What waits for a second person can be listed by role. */
export const inboxChecks: Check[] = [
  {
    name: "lists other people's pending calls by role, oldest first and each once",
    async run(store, connect) {
      const calls = callsFor(
        ['d', 'ana', 'finance'],
        ['c', 'bo', 'ops', 'finance', 'ops'],
        ['own', 'boss', 'finance'],
        ['b', 'cy', 'legal'],
        ['a', 'ana', 'ops'],
      )
      await create(store, ...calls, record('plain'))
      const there = await connect()
      assert.deepEqual((await there.inbox({ ...BOSS, roles: ['legal'] })).approvals, [calls[3]])
      assert.equal(await listed(there, 'ops', 'finance', 'ops'), 'd c a')
      assert.equal(await listed(there), '')
      await end(store, calls[1]!)
      assert.equal(await listed(there, 'ops', 'finance'), 'd a')
    },
  },
  {
    name: 'lists no call that was refused or decided at once',
    async run(store) {
      const [first, second, third] = callsFor(
        ['a', 'ana', 'ops'],
        ['b', 'ana', 'ops'],
        ['c', 'ana', 'ops'],
      )
      await create(store, first!, { ...second!, phase: 'closed' })
      assert.equal(await store.commit({ user: 'ana', approval: third, maxPending: 1 }), 'full')
      assert.equal(await store.commit({ user: 'ana', approval: first }), 'conflict')
      assert.equal(await listed(store, 'ops'), 'a')
    },
  },
  {
    name: 'pages an inbox without gaps or repeats while calls end and arrive',
    async run(store) {
      const calls = callsFor(
        ['a', 'ana', 'ops'],
        ['b', 'bo', 'ops', 'finance'],
        ...['x', 'y', 'z'].map((id): [string, string, string] => [id, 'boss', 'ops']),
        ['c', 'ana', 'finance'],
        ['d', 'bo', 'ops'],
        ['e', 'bo', 'ops'],
        ['f', 'cy', 'finance'],
      )
      await create(store, ...calls.slice(0, -1))
      const query = { ...BOSS, roles: ['finance', 'ops'], limit: 2 }
      const first = await store.inbox(query)
      assert.match(first.next ?? '', /^[\w-]{1,100}$/)
      await end(store, calls[1]!)
      await create(store, calls.at(-1)!)
      const second = await store.inbox({ ...query, cursor: first.next })
      const third = await store.inbox({ ...query, cursor: second.next })
      const pages = [first, second, third].map(({ approvals }) => ids(approvals).join(''))
      assert.deepEqual([pages, third.next], [['ab', 'cd', 'ef'], undefined])
    },
  },
  {
    name: 'lists decisions by role, asker and approver, newest first and each once',
    needs: 'decided',
    async run(store, connect) {
      const calls = callsFor(
        ['a', 'ana', 'ops'],
        ['b', 'boss', 'legal'],
        ['c', 'ana', 'legal'],
        ['d', 'boss', 'ops'],
        ['other', 'ana', 'legal'],
        ['waits', 'boss', 'ops'],
      )
      await create(store, ...calls)
      for (const [n, call] of calls.slice(0, -1).entries()) {
        const approver = call.id === 'c' ? 'boss' : 'cy'
        const verdict = { status: 'denied', by: 'user', approver } as const
        await end(store, { ...call, verdict, decidedAt: Date.now() + n })
      }
      const there = await connect()
      const query = { user: 'boss', roles: ['ops'], limit: 3 }
      await until('the decisions are listed', async () => {
        return ids((await there.decided!(query)).approvals).join('') === 'dcb'
      })
      const last = await there.decided!({ ...query, cursor: (await there.decided!(query)).next })
      assert.deepEqual([ids(last.approvals), last.next], [['a'], undefined])
      assert.equal(await listed(there, 'ops', 'legal'), '')
    },
  },
  {
    name: 'finds a call for a second person by its id alone, also when it is overdue or over',
    needs: 'decided',
    async run(store, connect) {
      const call = record('a', { user: 'a"\u0000', approvers: ['ops'], expiresAt: Date.now() })
      await create(store, call)
      const there = await connect()
      await listed(there, 'ops')
      assert.deepEqual(await there.byId!('a'), call)
      await end(store, call)
      assert.equal((await there.byId!('a'))?.phase, 'closed')
      assert.equal(await there.byId!('b'), undefined)
    },
  },
  {
    name: 'keeps apart roles whose names differ only in awkward characters',
    async run(store) {
      const names = [...AWKWARD_NAMES, longName('1'), longName('2')]
      for (const [n, name] of names.entries()) {
        await create(store, record(`a${n}`, { user: name, approvers: [name] }))
      }
      for (const [n, name] of names.entries()) assert.equal(await listed(store, name), `a${n}`)
    },
  },
]
