import type { GateEndpoint } from '../client/endpoint.ts'
import { answerInbox, type InboxItem, readInboxOutcome } from '../client/inbox.ts'
import { claimOf } from '../core/approval/claim.ts'
import { isOpen } from '../core/approval/status.ts'
import type { ConfirmationStore } from '../core/store/store-api.ts'
import type { Approval, ApprovalRef } from '../core/types.ts'

/** One call of the inbox, and where its approval is in the inbox's store. */
export interface InboxRow {
  item: InboxItem
  call: ApprovalRef
}

/** What the inbox shows. */
interface InboxRows {
  rows: readonly InboxRow[]
  /** How many of them have ended. */
  ended: number
}

/** The calls of an inbox. New ones join at the end, and none leaves until it is cleared. */
interface InboxList {
  subscribe: (listener: () => void) => () => void
  /** The same object until something changes. */
  read: () => InboxRows
  /** Takes in what the gate lists, and asks how each call that it no longer lists has ended. */
  update: (items: InboxItem[]) => void
  /** Whether a call is in the list, or has been cleared from it. */
  knows: (item: InboxItem) => boolean
  clearEnded: () => void
  /** Forgets every call, and sends nothing. */
  reset: () => void
}

function mayChange(approval: Approval | undefined): boolean {
  if (!approval || approval.status === 'sending') return false
  return ['waiting', 'ended-here', 'running'].includes(claimOf(approval))
}

/** Makes the list, on a store that holds nothing else. */
export function createInboxList(store: ConfirmationStore, endpoint: () => GateEndpoint): InboxList {
  const rows = new Map<string, InboxRow>()
  /** A page that was loaded earlier may still list these. */
  const cleared = new Set<string>()
  let snapshot: InboxRows | undefined
  store.watch(() => (snapshot = undefined))

  function hasEnded({ call }: InboxRow): boolean {
    return !isOpen(store.get(call)?.status)
  }

  function knows({ request: { approvalId } }: InboxItem): boolean {
    return rows.has(approvalId) || cleared.has(approvalId)
  }

  function add(item: InboxItem): void {
    const { approvalId } = item.request
    // Scopes come from many users' pages, so each call gets a run of its own.
    const call = { scope: approvalId, approvalId }
    rows.set(approvalId, { item, call })
    void store
      .openRun({ scope: call.scope })
      .ask([item.request], async ([answer]) => [await answerInbox(endpoint(), item, answer!)])
  }

  async function follow({ item, call }: InboxRow): Promise<void> {
    // After a failure the call stays as it is, and the next update asks again.
    const outcome = await readInboxOutcome(endpoint(), item).catch(() => undefined)
    if (outcome && store.get(call)) store.openRun({ scope: call.scope }).settle(outcome)
  }

  function drop({ call }: InboxRow): void {
    rows.delete(call.approvalId)
    store.dropScope(call.scope)
  }

  return {
    subscribe: (listener) => store.watch(() => listener()),
    read() {
      if (snapshot) return snapshot
      const all = [...rows.values()]
      snapshot = { rows: all, ended: all.filter(hasEnded).length }
      return snapshot
    },
    update(items) {
      const listed = new Map(items.map((item) => [item.request.approvalId, item]))
      for (const id of cleared) if (!listed.has(id)) cleared.delete(id)
      for (const item of items) if (!knows(item)) add(item)
      for (const [id, row] of rows) {
        if (!listed.has(id) && mayChange(store.get(row.call))) void follow(row)
      }
    },
    knows,
    clearEnded() {
      for (const row of [...rows.values()].filter(hasEnded)) {
        cleared.add(row.call.approvalId)
        drop(row)
      }
    },
    reset: () => rows.forEach(drop),
  }
}
