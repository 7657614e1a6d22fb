import * as v from 'valibot'
import type { Answer, ApprovalRequest, Outcome } from '../core/types.ts'
import { isRecord } from '../core/values.ts'
import { callGate } from './call-gate.ts'
import type { GateEndpoint } from './endpoint.ts'
import { answerError } from './errors.ts'
import { isNoRecord, repliedEnding } from './read-approval.ts'
import { readSummary } from './read-summary.ts'
import {
  decisionSchema,
  type Ended,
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

const callSchema = v.object({
  ...waitingSchema.entries,
  user: v.string(),
  asked_at: v.number(),
  own: maybe(v.boolean()),
  approval: maybe(decisionSchema),
  summary: maybe(v.string()),
})

/** A call as the inbox lists it. */
export type InboxCall = v.InferOutput<typeof callSchema>

/** The reply to `GET inbox`, `GET requests` and `GET decisions`. */
export const inboxSchema = v.object({ calls: v.array(callSchema), next: maybe(v.string()) })

/** One page of a list. `next` is the cursor of the page after it. */
export type InboxPage = { calls: InboxCall[]; next?: string }

function toolOf({ status, outcome, delegated, unattended }: Ended): Ending['tool'] {
  if (status === 'unknown') return undefined
  if (status !== 'allowed' || outcome === 'withdrawn') return 'not-run'
  if (outcome !== 'started') return outcome ?? 'not-yet'
  return delegated || unattended ? 'may-have-run' : 'running'
}

/** Reads the record of a call. */
export function endingOf(ended: Ended, { user, own }: InboxCall): Ending {
  const { status, by, approver } = ended
  const withdrawnBy = status !== 'allowed' && by === 'user' && !approver && !own ? user : undefined
  // The store never takes "running" back, so the inbox keeps the news of the tool itself.
  const verdict = outcomeFromDecision({ ...ended, outcome: undefined, unattended: undefined })
  return { outcome: { ...verdict, withdrawnBy }, tool: toolOf(ended) }
}

/** The store's request for a call. Where the gate has dropped its arguments, a summary may be their JSON. */
export function requestOf(call: InboxCall): ApprovalRequest {
  const { summary, approval } = call
  const request = requestFromStart(call)
  request.accepts = { reason: request.accepts?.reason }
  request.outcome = approval && endingOf(approval, call).outcome
  if (!summary || !isRecord(request.args) || Object.keys(request.args).length > 0) return request
  const read = readSummary(summary)
  if (!read) return { ...request, message: summary }
  // A last field says that more follow.
  return { ...request, args: read.isCut ? { ...read.args, '…': '…' } : read.args }
}

/** One page of a list. */
export async function getInboxPage(
  gate: GateEndpoint,
  list: InboxListName,
  cursor?: string,
): Promise<InboxPage> {
  const query = { cursor, limit: list === 'decisions' ? '10' : undefined }
  const reply = await callGate(gate, 'GET', { path: list, query })
  // A backend of the host's own may have only the inbox.
  if (reply.status === 404 && list !== 'inbox') return { calls: [] }
  const page = readOkBody(inboxSchema, reply, list)
  // The gate ends a page once it has passed over many lapsed calls, and they must hide no live one.
  const isCutShort = page.calls.length === 0 && page.next && page.next !== cursor
  return isCutShort && list === 'inbox' ? getInboxPage(gate, list, page.next) : page
}

/** The call that a link names, as a page. It is empty if there is none that this person may see. */
export async function getLinkedCall(gate: GateEndpoint, id: string): Promise<InboxPage> {
  // Dots alone would lead to another route.
  if (/^\.+$/.test(id)) return { calls: [] }
  const reply = await callGate(gate, 'GET', { path: `inbox/${encodeURIComponent(id)}` })
  if (isNoRecord(reply) || reply.status === 413) return { calls: [] }
  return { calls: [readOkBody(v.object({ call: callSchema }), reply, 'inbox').call] }
}

/** Posts an answer. Unless it is the one that decided the call, its outcome's `choiceId` is null. */
export async function answerInbox(
  gate: GateEndpoint,
  call: InboxCall,
  answer: Answer,
): Promise<Ending> {
  const { approvalId, choice, reason } = answer
  const json = { user: call.user, session_id: call.session_id, decision: choice.id, reason }
  const path = `inbox/${encodeURIComponent(approvalId)}`
  const reply = await callGate(gate, 'POST', { path, json })
  const ended = repliedEnding(reply, approvalId)
  if (!ended) throw answerError(reply)
  const { outcome, tool } = endingOf(ended, call)
  const authorship = reply.body?.resolved === true ? { withdrawnBy: undefined } : { choiceId: null }
  // A bare status says nothing of the tool.
  const hasRecord = v.is(decisionSchema, reply.body?.approval)
  return { outcome: { ...outcome, ...authorship }, tool: hasRecord ? tool : undefined }
}
