import { createStore, type StoreApi } from 'zustand/vanilla'
import type { GateEndpoint } from '../client/endpoint.ts'
import {
  answerInbox,
  type Ending,
  endingOf,
  type InboxCall,
  type InboxListName,
  requestOf,
} from '../client/inbox.ts'
import { readEnding } from '../client/read-approval.ts'
import type { Ended } from '../client/schemas.ts'
import { isOpen, statusAskedBy } from '../core/approval/status.ts'
import type { ConfirmationStore } from '../core/store/store-api.ts'
import type { Answer, ApprovalRef, Outcome } from '../core/types.ts'

/** One call on the page, and where its approval is in the inbox's store. */
export interface InboxRow {
  item: InboxCall
  call: ApprovalRef
  /** The list in which it keeps its place, whatever the gate lists, until it is cleared. */
  pinnedIn?: InboxListName
  tool?: Ending['tool']
  /** The gate's latest lists lack it. */
  isUnlisted?: boolean
  /** The gate no longer has it, or no longer shows it to this person. */
  isGone?: boolean
  /** An answer from this page came too late, or from someone who had lost the right. */
  wasIgnored?: boolean
}

/** What the gate lists now. */
export type Listed = Record<InboxListName, InboxCall[]>

/** What the inbox shows. */
interface InboxRows extends Record<InboxListName, InboxRow[]> {
  hasLoaded: boolean
  /** How many calls wait for this person. */
  waiting: number
  /** How many have ended in their places. */
  ended: number
}

/** The calls of an inbox. New ones join at the end, and one that ends stays until it is cleared. */
interface InboxList {
  state: StoreApi<InboxRows>
  /** Takes in what the gate lists, and asks about each call on the page that is in no list. */
  update: (listed: Listed) => void
  /** Leaves the calls that have ended to the recent decisions. */
  clearEnded: () => void
  /** Forgets every call, and sends nothing. */
  reset: () => void
}

/** News only moves up this order, so that a slow reply undoes nothing. */
const STAGES = { 'not-yet': 1, running: 2, 'may-have-run': 2, done: 3, failed: 3, 'not-run': 3 }

function stageOf(tool: Ending['tool']): number {
  return tool ? STAGES[tool] : 0
}

function noteEnding(row: InboxRow, { outcome, tool }: Ending): void {
  if (stageOf(row.tool) === STAGES.done) return
  if (outcome.status !== 'unknown') {
    if (stageOf(tool) >= stageOf(row.tool)) Object.assign(row, { tool, isGone: false })
  } else if (row.tool) row.tool = 'may-have-run'
  else row.isGone = true
}

/** Makes the list, on a store that holds nothing else. */
export function createInboxList(store: ConfirmationStore, endpoint: () => GateEndpoint): InboxList {
  const rows = new Map<string, InboxRow>()
  let source: Listed | undefined
  const waits = ({ call }: InboxRow): boolean => isOpen(store.get(call)?.status)
  const state = createStore(read)
  const publish = (): void => state.setState(read())
  store.watch(publish)

  function read(): InboxRows {
    const pinned = [...rows.values()].filter(({ pinnedIn }) => pinnedIn)
    const inbox = pinned.filter(({ pinnedIn }) => pinnedIn === 'inbox')
    const decided = source?.decisions.flatMap(({ approval_id }) => rows.get(approval_id) ?? [])
    return {
      hasLoaded: source !== undefined,
      inbox,
      requests: pinned.filter(({ pinnedIn }) => pinnedIn === 'requests'),
      decisions: decided?.filter(({ pinnedIn }) => !pinnedIn) ?? [],
      waiting: inbox.filter((row) => waits(row) && !row.item.own).length,
      ended: pinned.filter((row) => !waits(row)).length,
    }
  }

  function settle(row: InboxRow, ended: Ended | undefined): void {
    if (!ended || rows.get(row.call.approvalId) !== row) return
    const ending = endingOf(ended, row.item)
    noteEnding(row, ending)
    store.openRun({ scope: row.call.scope }).settle(ending.outcome)
  }

  async function send(row: InboxRow, answer: Answer): Promise<Outcome[]> {
    const ending = await answerInbox(endpoint(), row.item, answer)
    row.wasIgnored = ending.outcome.status !== statusAskedBy(answer.choice)
    noteEnding(row, ending)
    publish()
    return [ending.outcome]
  }

  function add(item: InboxCall, list: InboxListName): void {
    // Scopes come from many users' pages, so each call gets a run of its own.
    const call = { scope: item.approval_id, approvalId: item.approval_id }
    const tool = item.approval && endingOf(item.approval, item).tool
    const row = { item, call, tool, pinnedIn: list === 'decisions' ? undefined : list }
    rows.set(call.approvalId, row)
    void store
      .openRun({ scope: call.scope })
      .ask([requestOf(item)], ([answer]) => send(row, answer!))
  }

  async function follow(row: InboxRow): Promise<void> {
    const { approval_id, user } = row.item
    const isSending = store.get(row.call)?.status === 'sending'
    if (isSending || row.isGone || stageOf(row.tool) === STAGES.done) return
    // After a failure the call stays as it is, and the next update asks again.
    settle(row, await readEnding(endpoint(), 'inbox', approval_id, { user }).catch(() => undefined))
    publish()
  }

  function drop({ call }: InboxRow): void {
    rows.delete(call.approvalId)
    store.dropScope(call.scope)
  }

  return {
    state,
    update(listed) {
      source = listed
      const ids = new Set<string>()
      for (const list of ['inbox', 'requests', 'decisions'] as const) {
        for (const item of listed[list]) {
          const row = rows.get(item.approval_id)
          ids.add(item.approval_id)
          // Someone who has lost a role may get it back while the call waits.
          const isBack = row?.isGone && row.isUnlisted && !item.approval
          if (isBack) drop(row)
          if (row && !isBack) settle(row, item.approval)
          else add(item, list)
        }
      }
      for (const [id, row] of rows) {
        row.isUnlisted = !ids.has(id)
        if (row.isUnlisted && row.pinnedIn) void follow(row)
        else if (row.isUnlisted) drop(row)
      }
      publish()
    },
    clearEnded() {
      for (const row of rows.values()) if (!waits(row)) row.pinnedIn = undefined
      publish()
    },
    reset() {
      source = undefined
      rows.forEach(drop)
      publish()
    },
  }
}
