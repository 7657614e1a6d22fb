import * as v from 'valibot'
import type { ConfirmationRun } from '../core/store/store-api.ts'
import type { Answer, ApprovalRequest, Outcome } from '../core/types.ts'
import { callGate, causeOf, type GateEndpoint, type Reply, replyError } from './endpoint.ts'
import { endingSchema, type Start } from './schemas.ts'

/** What has been posted for one approval. A server without `tool_decision` frames leaves only this to go by. */
export interface Posts {
  /** The effects of answers that are on their way, or whose reply was lost. */
  unsure: Set<'allow' | 'deny'>
  /** The effect of the answer that the server took. */
  taken?: 'allow' | 'deny'
  /** Settles when the latest post has. */
  latest?: Promise<unknown>
}

/** What a call's start frame says about answering it. */
export type Asked = Partial<Pick<Start, 'choices' | 'cancellable' | 'session_id'>>

/** A 404 from a proxy or a framework says that the URL is wrong, not that the approval is gone. */
function isGone({ status, body }: Reply, { cancellable }: Asked): boolean {
  if (!body || body.error) return false
  if (body.resolved === false) return status === 200 || status === 404
  // The gate always sends `resolved`. Other servers, such as Unsloth Studio, do not.
  const isStockPage = /^not found$/i.test(causeOf(body) ?? '')
  return status === 404 && !cancellable && !isStockPage
}

async function post(
  endpoint: GateEndpoint,
  run: ConfirmationRun,
  { approvalId, choice, reason, editedArgs }: Answer,
  posts: Posts,
  asked: Asked,
): Promise<Outcome> {
  const earlier = new Set(posts.unsure)
  posts.unsure.add(choice.effect)
  const decision = asked.choices ? choice.id : choice.effect
  const json = {
    session_id: asked.session_id ?? run.session,
    approval_id: approvalId,
    decision,
    reason,
    edited_args: editedArgs,
  }
  const reply = await callGate(endpoint, 'POST', { json })
  const status = reply.body?.status
  if (reply.status === 200 && reply.body?.resolved === true) {
    posts.taken = choice.effect
    const wanted = choice.effect === 'allow' ? 'allowed' : 'denied'
    if (v.is(endingSchema, status) && status !== wanted) return { approvalId, status }
    return { approvalId, status: wanted, by: 'user' }
  }
  if (v.is(endingSchema, status)) return { approvalId, status, choiceId: null }
  if (!isGone(reply, asked)) throw replyError(reply)
  posts.unsure = earlier
  return { approvalId, status: earlier.has('allow') ? 'unknown' : 'cancelled' }
}

/** Passes Stop on to the gate, which cancels the call if it still waits and ends its run. */
export async function sendStop(
  endpoint: GateEndpoint,
  run: ConfirmationRun,
  approvalId: string,
  session: string | undefined = run.session,
): Promise<void> {
  const path = `approvals/${encodeURIComponent(approvalId)}`
  // If this fails, a waiting call still cannot run: it waits on the server until it expires.
  const reply = await callGate(endpoint, 'DELETE', {
    path,
    query: { session_id: session },
  }).catch(() => {})
  const status = reply?.body?.status
  if (v.is(endingSchema, status)) run.settle({ approvalId, status })
}

/** Asks about one call and posts its answer. If the server takes it, Stop is passed on too. */
export function askOverHttp(
  endpoint: GateEndpoint,
  run: ConfirmationRun,
  request: ApprovalRequest,
  asked: Asked,
): Posts {
  const posts: Posts = { unsure: new Set() }
  void run
    .ask([request], async ([answer]) => {
      const sending = post(endpoint, run, answer!, posts, asked)
      posts.latest = sending.catch(() => {})
      return [await sending]
    })
    .then(async ([outcome]) => {
      const stopped = outcome?.status === 'cancelled' || outcome?.status === 'unknown'
      if (stopped && asked.cancellable && run.signal.aborted)
        await sendStop(endpoint, run, request.approvalId, asked.session_id)
    })
  return posts
}
