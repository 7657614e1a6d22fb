import type { GateEndpoint } from '../client/endpoint.ts'
import {
  answerInbox,
  type Ending,
  type InboxItem,
  type InboxListName,
  readEnding,
} from '../client/inbox.ts'
import { isOpen, statusAskedBy } from '../core/approval/status.ts'
import type { ConfirmationStore } from '../core/store/store-api.ts'
import type { Answer, ApprovalRef, Outcome } from '../core/types.ts'

/** One call on the page, and where its approval is in the inbox's store. */
export interface InboxRow {
  item: InboxItem
  call: ApprovalRef
  /** The list in which it keeps its place, whatever the gate lists, until it is cleared. */
  pinnedIn?: InboxListName
  tool?: Ending['tool']
  /** The gate no longer has it, or no longer shows it to this person. */
  isGone?: boolean
  /** An answer from this page came too late, or from someone who had lost the right. */
  wasIgnored?: boolean
}

/** What the gate lists now. */
export type Listed = Record<InboxListName, InboxItem[]>

/** What the inbox shows. */
interface InboxRows extends Record<InboxListName, InboxRow[]> {
  /** The lists that these rows were made from. */
  source?: Listed
  /** How many calls wait for this person. */
  waiting: number
  /** How many have ended in their places. */
  ended: number
}

/** The calls of an inbox. New ones join at the end, and one that ends stays until it is cleared. */
interface InboxList {
  subscribe: (listener: () => void) => () => void
  /** The same object until something changes. */
  read: () => InboxRows
  /** Takes in what the gate lists, and asks about each call on the page that is in no list. */
  update: (listed: Listed) => void
  /** Leaves the calls that have ended to the recent decisions. */
  clearEnded: () => void
  /** Forgets every call, and sends nothing. */
  reset: () => void
}

const LISTS = ['inbox', 'requests', 'decisions'] as const

/** News only moves up this order, so that a slow reply undoes nothing. */
const STAGES = { 'not-yet': 1, running: 2, 'may-have-run': 2, done: 3, failed: 3, 'not-run': 3 }

function stageOf(tool: Ending['tool']): number {
  return tool ? STAGES[tool] : 0
}

/** Makes the list, on a store that holds nothing else. */
export function createInboxList(store: ConfirmationStore, endpoint: () => GateEndpoint): InboxList {
  const rows = new Map<string, InboxRow>()
  const listeners = new Set<() => void>()
  let source: Listed | undefined
  let unlisted = new Map<string, InboxRow>()
  let snapshot: InboxRows | undefined

  function changed(): void {
    snapshot = undefined
    for (const listener of listeners) listener()
  }
  store.watch(changed)

  function waits({ call }: InboxRow): boolean {
    return isOpen(store.get(call)?.status)
  }

  function change(id: string, fields: Partial<InboxRow>): void {
    const row = rows.get(id)
    if (row) rows.set(id, { ...row, ...fields })
    changed()
  }

  function noteEnding({ outcome: { approvalId, status }, tool }: Ending): void {
    const row = rows.get(approvalId)
    if (!row || stageOf(row.tool) === STAGES.done) return
    if (status !== 'unknown') {
      if (stageOf(tool) >= stageOf(row.tool)) change(approvalId, { tool, isGone: false })
    } else change(approvalId, row.tool ? { tool: 'may-have-run' } : { isGone: true })
  }

  function settle({ call }: InboxRow, ending: Ending | undefined): void {
    if (!ending || !store.get(call)) return
    noteEnding(ending)
    store.openRun({ scope: call.scope }).settle(ending.outcome)
  }

  async function send(item: InboxItem, answer: Answer): Promise<Outcome[]> {
    const ending = await answerInbox(endpoint(), item, answer)
    const wasIgnored = ending.outcome.status !== statusAskedBy(answer.choice)
    change(answer.approvalId, { wasIgnored })
    noteEnding(ending)
    return [ending.outcome]
  }

  function add(item: InboxItem, list: InboxListName): void {
    const { request, ending } = item
    const { approvalId } = request
    // Scopes come from many users' pages, so each call gets a run of its own.
    const call = { scope: approvalId, approvalId }
    const pinnedIn = list === 'decisions' ? undefined : list
    rows.set(approvalId, { item, call, pinnedIn, tool: ending?.tool })
    void store
      .openRun({ scope: call.scope })
      .ask([{ ...request, outcome: ending?.outcome }], ([answer]) => send(item, answer!))
  }

  async function follow(row: InboxRow): Promise<void> {
    const isSending = store.get(row.call)?.status === 'sending'
    if (isSending || row.isGone || stageOf(row.tool) === STAGES.done) return
    // After a failure the call stays as it is, and the next update asks again.
    settle(row, await readEnding(endpoint(), row.item).catch(() => undefined))
  }

  function drop({ call }: InboxRow): void {
    rows.delete(call.approvalId)
    store.dropScope(call.scope)
  }

  function read(): InboxRows {
    const pinned = [...rows.values()].filter(({ pinnedIn }) => pinnedIn)
    const inbox = pinned.filter(({ pinnedIn }) => pinnedIn === 'inbox')
    const decisions = (source?.decisions ?? []).flatMap((item) => {
      const row = rows.get(item.request.approvalId)
      return row && !row.pinnedIn ? row : []
    })
    return {
      source,
      inbox,
      requests: pinned.filter(({ pinnedIn }) => pinnedIn === 'requests'),
      decisions,
      waiting: inbox.filter((row) => waits(row) && !row.item.isOwn).length,
      ended: pinned.filter((row) => !waits(row)).length,
    }
  }

  return {
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    read: () => (snapshot ??= read()),
    update(listed) {
      source = listed
      const wasUnlisted = unlisted
      unlisted = new Map(rows)
      for (const list of LISTS) {
        for (const item of listed[list]) {
          const { approvalId } = item.request
          const row = rows.get(approvalId)
          unlisted.delete(approvalId)
          // Someone who has lost a role may get it back while the call waits.
          const isBack = row?.isGone && !item.ending && wasUnlisted.has(approvalId)
          if (isBack) drop(row)
          if (row && !isBack) settle(row, item.ending)
          else add(item, list)
        }
      }
      for (const row of unlisted.values()) {
        if (row.pinnedIn) void follow(row)
        else drop(row)
      }
      changed()
    },
    clearEnded() {
      for (const [id, row] of rows) if (!waits(row)) change(id, { pinnedIn: undefined })
    },
    reset() {
      source = undefined
      rows.forEach(drop)
      changed()
    },
  }
}
