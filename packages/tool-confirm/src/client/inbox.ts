import * as v from 'valibot'
import { lasting } from '../core/approval/word.ts'
import type { Answer, ApprovalRequest, Outcome } from '../core/types.ts'
import { callGate, type GateEndpoint } from './endpoint.ts'
import { answerError } from './errors.ts'
import { isNoRecord, recordedOutcome, repliedOutcome } from './read-approval.ts'
import { getFromGate, maybe, requestFromStart, waitingSchema } from './schemas.ts'

/** A call that waits for the signed-in user, as its second person. */
export interface InboxItem {
  request: ApprovalRequest
  /** Who asked, and in which chat and run. */
  user: string
  session: string
  scope: string
  /** Milliseconds since the epoch. */
  askedAt: number
}

/** The reply to `GET inbox`. */
export const inboxSchema = v.object({
  calls: v.array(v.object({ ...waitingSchema.entries, user: v.string(), asked_at: v.number() })),
  next: maybe(v.string()),
})

function pathTo({ request }: InboxItem): string {
  return `inbox/${encodeURIComponent(request.approvalId)}`
}

/** One page of the inbox, oldest first. `next` is the cursor of the page after it. */
export async function getInbox(
  endpoint: GateEndpoint,
  { cursor, limit }: { cursor?: string; limit?: number } = {},
): Promise<{ calls: InboxItem[]; next?: string }> {
  const query = { cursor, limit: limit?.toString() }
  const page = await getFromGate(endpoint, 'inbox', inboxSchema, query)
  const calls = page.calls.map((call) => ({
    request: requestFromStart(call),
    user: call.user,
    session: call.session_id,
    scope: call.scope,
    askedAt: call.asked_at,
  }))
  return { calls, next: page.next }
}

/** Posts a second person's answer, and gives what `send` resolves with. */
export async function answerInbox(
  endpoint: GateEndpoint,
  item: InboxItem,
  { approvalId, choice, reason }: Answer,
): Promise<Outcome> {
  const json = { user: item.user, session_id: item.session, decision: choice.id, reason }
  const reply = await callGate(endpoint, 'POST', { path: pathTo(item), json })
  if (isNoRecord(reply)) return { approvalId, status: 'unknown' }
  const outcome = repliedOutcome(reply, approvalId)
  if (!outcome) throw answerError(reply)
  return lasting(reply.body?.resolved === true ? outcome : { ...outcome, choiceId: null })
}

/** How a call that has left the inbox ended. Nothing if it still waits. */
export async function readInboxOutcome(
  endpoint: GateEndpoint,
  item: InboxItem,
): Promise<Outcome | undefined> {
  const reply = await callGate(endpoint, 'GET', { path: pathTo(item), query: { user: item.user } })
  const outcome = recordedOutcome(reply, item.request.approvalId)
  return outcome && lasting(outcome)
}
