import * as v from 'valibot'
import type { Answer, ApprovalRequest, Outcome } from '../core/types.ts'
import { isRecord } from '../core/values.ts'
import { callGate } from './call-gate.ts'
import type { GateEndpoint } from './endpoint.ts'
import { answerError } from './errors.ts'
import { isNoRecord, repliedOutcome } from './read-approval.ts'
import { readSummary } from './read-summary.ts'
import {
  type Decided,
  decisionSchema,
  maybe,
  outcomeFromDecision,
  readOkBody,
  requestFromStart,
  waitingSchema,
} from './schemas.ts'

/** The gate's lists: what waits for the signed-in user, their own requests, and what has ended. */
export type InboxListName = 'inbox' | 'requests' | 'decisions'

/** How a wait ended, and what has become of the tool since. */
export interface Ending {
  /** `unknown` says that the call is gone, or is not this person's to see. */
  outcome: Outcome
  tool?: 'not-yet' | 'running' | 'done' | 'failed' | 'not-run' | 'may-have-run'
}

/** A call as the inbox lists it. */
export interface InboxItem {
  request: ApprovalRequest
  /** Who asked, and in which chat and run. */
  user: string
  session: string
  scope: string
  /** The signed-in user is the one who asked. */
  isOwn: boolean
  /** Milliseconds since the epoch. */
  askedAt: number
  ending?: Ending
}

/** One page of a list. `next` is the cursor of the page after it. */
export interface InboxItems {
  calls: InboxItem[]
  next?: string
}

const callSchema = v.object({
  ...waitingSchema.entries,
  user: v.string(),
  asked_at: v.number(),
  own: maybe(v.boolean()),
  approval: maybe(decisionSchema),
  summary: maybe(v.string()),
})

/** The reply to `GET inbox`, `GET requests` and `GET decisions`. */
export const inboxSchema = v.object({ calls: v.array(callSchema), next: maybe(v.string()) })

function toolOf({ status, outcome, delegated, unattended }: Decided): Ending['tool'] {
  if (status !== 'allowed' || outcome === 'withdrawn') return 'not-run'
  if (outcome !== 'started') return outcome ?? 'not-yet'
  return delegated || unattended ? 'may-have-run' : 'running'
}

/** `asker` is given where that is not the person on this page. */
function endingOf(decided: Decided, asker?: string): Ending {
  const { status, by, approver } = decided
  // The store never takes "running" back, so the inbox keeps the news of the tool itself.
  const {
    execution: _execution,
    unattended: _unattended,
    ...outcome
  } = outcomeFromDecision(decided)
  const isWithdrawn = status !== 'allowed' && by === 'user' && !approver
  return {
    outcome: { ...outcome, withdrawnBy: isWithdrawn ? asker : undefined },
    tool: toolOf(decided),
  }
}

function gone(approvalId: string): Ending {
  return { outcome: { approvalId, status: 'unknown' } }
}

/** What is left to show of a call whose arguments the gate has dropped. A summary may be their JSON. */
function summarized(summary: string): Partial<ApprovalRequest> {
  const read = readSummary(summary)
  if (!read) return { message: summary }
  // A last field says that more follow.
  return { args: read.isCut ? { ...read.args, '…': '…' } : read.args }
}

function itemOf(call: v.InferOutput<typeof callSchema>): InboxItem {
  const { user, scope, own = false, approval, summary } = call
  const request = requestFromStart(call)
  const hasNoArgs = isRecord(request.args) && Object.keys(request.args).length === 0
  return {
    request: {
      ...request,
      ...(summary && hasNoArgs && summarized(summary)),
      accepts: { reason: request.accepts?.reason },
    },
    user,
    session: call.session_id,
    scope,
    isOwn: own,
    askedAt: call.asked_at,
    ending: approval && endingOf(approval, own ? undefined : user),
  }
}

function pathTo(approvalId: string): string {
  return `inbox/${encodeURIComponent(approvalId)}`
}

/** One page of a list. */
export async function getInboxPage(
  endpoint: GateEndpoint,
  list: InboxListName,
  cursor?: string,
): Promise<InboxItems> {
  const query = { cursor, limit: list === 'decisions' ? '10' : undefined }
  const reply = await callGate(endpoint, 'GET', { path: list, query })
  // A backend of the host's own may have only the inbox.
  if (reply.status === 404 && list !== 'inbox') return { calls: [] }
  const { calls, next } = readOkBody(inboxSchema, reply, list)
  // The gate ends a page once it has passed over many lapsed calls, and they must hide no live one.
  const isCutShort = calls.length === 0 && next && next !== cursor
  if (isCutShort && list === 'inbox') return getInboxPage(endpoint, list, next)
  return { calls: calls.map(itemOf), next }
}

/** The call that a link names, as a page. It is empty if there is none that this person may see. */
export async function getLinkedCall(endpoint: GateEndpoint, id: string): Promise<InboxItems> {
  // Dots alone would lead to another route.
  if (/^\.+$/.test(id)) return { calls: [] }
  const reply = await callGate(endpoint, 'GET', { path: pathTo(id) })
  if (isNoRecord(reply) || reply.status === 413) return { calls: [] }
  return { calls: [itemOf(readOkBody(v.object({ call: callSchema }), reply, 'inbox').call)] }
}

/** Posts an answer. Unless it is the one that decided the call, its outcome's `choiceId` is null. */
export async function answerInbox(
  endpoint: GateEndpoint,
  item: InboxItem,
  { approvalId, choice, reason }: Answer,
): Promise<Ending> {
  const json = { user: item.user, session_id: item.session, decision: choice.id, reason }
  const reply = await callGate(endpoint, 'POST', { path: pathTo(approvalId), json })
  if (isNoRecord(reply)) return gone(approvalId)
  const said = repliedOutcome(reply, approvalId)
  if (!said) throw answerError(reply)
  const decided = v.safeParse(decisionSchema, reply.body?.approval)
  const hasWon = reply.body?.resolved === true
  const asker = hasWon || item.isOwn ? undefined : item.user
  const { outcome, tool }: Ending = decided.success
    ? endingOf(decided.output, asker)
    : { outcome: said }
  return { tool, outcome: hasWon ? outcome : { ...outcome, choiceId: null } }
}

/** How a call that is in no list has ended. Nothing if it still waits. */
export async function readEnding(
  endpoint: GateEndpoint,
  { request: { approvalId }, user, isOwn }: InboxItem,
): Promise<Ending | undefined> {
  const reply = await callGate(endpoint, 'GET', { path: pathTo(approvalId), query: { user } })
  if (isNoRecord(reply)) return gone(approvalId)
  if (reply.status === 200 && reply.body?.status === 'pending') return undefined
  return endingOf(readOkBody(decisionSchema, reply, 'inbox'), isOwn ? undefined : user)
}
