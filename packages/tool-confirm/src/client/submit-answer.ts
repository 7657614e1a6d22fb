import { statusAskedBy } from '../core/approval/status.ts'
import { lasting } from '../core/approval/word.ts'
import type { Answer, Outcome } from '../core/types.ts'
import type { AnswerBody } from './answer-schema.ts'
import { callGate } from './call-gate.ts'
import type { GateEndpoint, Reply } from './endpoint.ts'
import { answerError, causeOf } from './errors.ts'
import { repliedEnding } from './read-approval.ts'
import { outcomeFromDecision, type Start } from './schemas.ts'

/** What the frame that announced a call says of how to answer it. */
type Announced = Pick<Start, 'choices' | 'cancellable' | 'scope'>

/** What came of an answer that reached the server. */
export interface Posted {
  /** It is the answer that decided the call. */
  taken: boolean
  outcome: Outcome
}

/** Whether the server that sent a start frame has the gate's routes for that call. */
export function isFromGate({ cancellable, scope }: Announced): boolean {
  return cancellable ?? scope !== undefined
}

/** A 404 from a proxy or a framework says that the URL is wrong, not that the approval is gone. */
function isGone({ status, body }: Reply, start: Announced): boolean {
  if (!body || body.error) return false
  if (body.resolved === false) return status === 200
  // The gate always sends `resolved`. Other servers, such as Unsloth Studio, do not.
  const isStockPage = /^not found$/i.test(causeOf(body) ?? '')
  return status === 404 && !isFromGate(start) && !isStockPage
}

/** Posts the answer to the call that `start` announced. Rejects if the call may still be waiting. */
export async function submitAnswer(
  endpoint: GateEndpoint,
  start: Announced,
  session: string | undefined,
  { approvalId, choice, reason, editedArgs, keepWaiting, reach, times }: Answer,
): Promise<Posted> {
  const hasChoices = !!start.choices?.length
  const json: AnswerBody = {
    session_id: session,
    approval_id: approvalId,
    decision: hasChoices ? choice.id : choice.effect,
    reason,
    edited_args: editedArgs,
    // Without choices the rule stays on this page.
    ...(hasChoices && { keep_waiting: keepWaiting, reach, times }),
  }
  const reply = await callGate(endpoint, 'POST', { json })
  const asked = statusAskedBy(choice)
  const isResolved = reply.status === 200 && reply.body?.resolved === true
  const ended = repliedEnding(reply, approvalId)
  if (!ended && !isResolved && !isGone(reply, start)) throw answerError(reply)
  // Someone may have allowed it before the server forgot it.
  const bare = { approvalId, status: isResolved ? asked : 'unknown' } as const
  const outcome = ended ? lasting(outcomeFromDecision(ended)) : bare
  const taken = isResolved && outcome.status === asked
  return { taken, outcome: taken ? { ...outcome, by: 'user' } : outcome }
}
