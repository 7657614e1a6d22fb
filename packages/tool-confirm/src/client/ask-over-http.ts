import * as v from 'valibot'
import type { ConfirmationRun } from '../core/store-api.ts'
import type { Answer, ApprovalRequest, Outcome } from '../core/types.ts'
import { callGate, type GateEndpoint, type Reply, replyError } from './endpoint.ts'
import { endingSchema } from './schemas.ts'

/** What has been posted for one approval. A server without `tool_decision` frames leaves only this to go by. */
export interface Posts {
  /** The effects of answers that are on their way, or whose reply was lost. */
  unsure: Set<'allow' | 'deny'>
  /** The effect of the answer that the server took. */
  taken?: 'allow' | 'deny'
  /** Settles when the latest post has. */
  latest?: Promise<unknown>
}

/** A 404 from a proxy or a framework says that the URL is wrong, not that the approval is gone. */
function isGone({ status, body }: Reply): boolean {
  if (status === 200) return body?.resolved === false
  return status === 404 && !!body && body.detail !== 'Not Found' && !body.error
}

async function post(
  endpoint: GateEndpoint,
  run: ConfirmationRun,
  { approvalId, choice, reason, editedArgs }: Answer,
  posts: Posts,
  ownChoices: boolean,
): Promise<Outcome> {
  const earlier = new Set(posts.unsure)
  posts.unsure.add(choice.effect)
  const decision = ownChoices ? choice.id : choice.effect
  const json = {
    session_id: run.session,
    approval_id: approvalId,
    decision,
    reason,
    edited_args: editedArgs,
  }
  const reply = await callGate(endpoint, 'POST', { json })
  const status = reply.body?.status
  if (reply.status === 200 && reply.body?.resolved === true) {
    posts.taken = choice.effect
    const asked = choice.effect === 'allow' ? 'allowed' : 'denied'
    if (v.is(endingSchema, status) && status !== asked) return { approvalId, status }
    return { approvalId, status: asked, by: 'user' }
  }
  if (v.is(endingSchema, status)) return { approvalId, status, choiceId: null }
  if (!isGone(reply)) throw replyError(reply)
  posts.unsure = earlier
  return { approvalId, status: earlier.has('allow') ? 'unknown' : 'cancelled' }
}

/** Passes Stop on to the gate, which cancels the call if it still waits and ends its run. */
export async function sendStop(
  endpoint: GateEndpoint,
  run: ConfirmationRun,
  approvalId: string,
): Promise<void> {
  const path = `approvals/${encodeURIComponent(approvalId)}`
  // If this fails, a waiting call still cannot run: it waits on the server until it expires.
  const reply = await callGate(endpoint, 'DELETE', {
    path,
    query: { session_id: run.session },
  }).catch(() => {})
  const status = reply?.body?.status
  if (v.is(endingSchema, status)) run.settle({ approvalId, status })
}

/** Asks about one call and posts its answer. If the server takes it, Stop is passed on too. */
export function askOverHttp(
  endpoint: GateEndpoint,
  run: ConfirmationRun,
  request: ApprovalRequest,
  cancellable: boolean | undefined,
): Posts {
  const posts: Posts = { unsure: new Set() }
  void run
    .ask([request], async ([answer]) => {
      const sending = post(endpoint, run, answer!, posts, !!request.choices)
      posts.latest = sending.catch(() => {})
      return [await sending]
    })
    .then(async ([outcome]) => {
      const stopped = outcome?.status === 'cancelled' || outcome?.status === 'unknown'
      if (stopped && cancellable && run.signal.aborted)
        await sendStop(endpoint, run, request.approvalId)
    })
  return posts
}
