import assert from 'node:assert/strict'
import type { GateStore, StoredApproval } from '../../server/stores/contract.ts'
import { AWKWARD_NAMES, type Check, create, ids, record } from './check.ts'

const ASKED: Partial<StoredApproval> = { choices: [{ id: 'allow_once', effect: 'allow' }] }

/** Stores a call that waits, and then allows it for so many minutes. */
async function allow(
  store: GateStore,
  id: string,
  minutes: number | undefined,
  more?: Partial<StoredApproval>,
): Promise<StoredApproval> {
  const pending = record(id, { ...ASKED, ...more })
  const approval: StoredApproval = { ...pending, phase: 'allowed' }
  if (minutes !== undefined) approval.expiresAt = pending.createdAt + minutes * 60_000
  await create(store, pending)
  await store.commit({ user: approval.user, approval, from: 'pending' })
  return approval
}

async function move(
  store: GateStore,
  allowed: StoredApproval,
  phase: 'started' | 'closed',
): Promise<void> {
  await store.commit({ user: allowed.user, approval: { ...allowed, phase }, from: 'allowed' })
}

async function listed(store: GateStore): Promise<string> {
  return ids((await store.allowed!({ limit: 100 })).approvals).join(' ')
}

const checks: Check[] = [
  {
    name: "lists every user's requested calls that waited and are allowed, by deadline",
    async run(store, connect) {
      await allow(store, 'never', undefined)
      const late = await allow(store, 'late', 20, { user: 'bo' })
      const soon = await allow(store, 'soon', 10)
      await allow(store, 'expired', -1)
      await allow(store, 'guarded', 10, { owner: { gate: 'gate', run: 1 } })
      await create(store, record('waits', ASKED), record('unasked', { phase: 'allowed' }))
      const there = await connect()
      assert.deepEqual((await there.allowed!({ limit: 1 })).approvals, [soon])
      assert.equal(await listed(there), 'soon late never')
      await move(store, soon, 'started')
      await move(store, late, 'closed')
      assert.equal(await listed(there), 'never')
    },
  },
  {
    name: 'lists an allow that won once, and none that lost',
    async run(store) {
      const won = await allow(store, 'won', 10)
      const stopped = record('stopped', { ...ASKED, scope: 'stopped' })
      await create(store, stopped)
      await store.stopRun(stopped)
      for (const call of [won, { ...won, expiresAt: won.expiresAt! + 1 }, stopped]) {
        const approval: StoredApproval = { ...call, phase: 'allowed' }
        const change = { user: call.user, approval, unlessStopped: [call.scope] }
        assert.equal(await store.commit({ ...change, from: 'pending' }), 'conflict')
      }
      assert.equal(await listed(store), 'won')
    },
  },
  {
    name: 'pages allowed calls without gaps or repeats while they start',
    async run(store) {
      const createdAt = Date.now()
      const calls: StoredApproval[] = []
      for (const [n, user] of AWKWARD_NAMES.entries()) {
        calls.push(await allow(store, `a${n}`, 10, { user, createdAt }))
      }
      const seen: string[] = []
      let cursor: string | undefined
      do {
        const { approvals, next } = await store.allowed!({ limit: 3, cursor })
        assert.match(next ?? 'end', /^[\w-]{1,100}$/)
        seen.push(...ids(approvals))
        await move(store, approvals.at(-1)!, 'started')
        cursor = next
      } while (cursor !== undefined)
      assert.deepEqual(seen.toSorted(), ids(calls).toSorted())
    },
  },
]

/** What `gate.listAllowed` needs. */
export const allowedChecks: Check[] = checks.map((check) => ({ ...check, needs: 'allowed' }))
