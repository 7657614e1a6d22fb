import type { ConfirmationRun } from '../../core/store/store-api.ts'
import type { Answer, ApprovalRequest, Outcome } from '../../core/types.ts'
import { because } from '../../core/why.ts'
import { ALLOW_ONCE, DENY_ONCE } from './once-choices.ts'
import { perRun } from './per-run.ts'

/** One call that a paused run waits for. */
export interface PausedCall {
  request: ApprovalRequest
  /** Equal for an interrupt that is raised again about the same call. */
  key: string
  /** The JSON Schema that an edit must fit. */
  editSchema?: unknown
  /** Every answer that may have reached the server, oldest first. */
  sent: Answer[]
}

/** The answers that one resume carries. */
export type Answers = ReadonlyMap<PausedCall, Answer>

/** How a call ended, as a server's result shows it. */
export type Fate = Omit<Outcome, 'approvalId'>

/** Whether an answer lets its call run. */
export function allows(answer: Answer | undefined): boolean {
  return answer?.choice.effect === 'allow'
}

const NO_SECOND_ANSWER =
  'An Allow may already have reached the server. Another answer could run a tool twice, so none is sent. If this chat stays stuck, start a new one.'

/** The fate of a call where no answer is safe. What may have run is what its last allow carried. */
export function unanswerable({ sent }: PausedCall): Fate {
  const editedArgs = sent.findLast(allows)?.editedArgs
  return { status: 'unknown', why: because(NO_SECOND_ANSWER), editedArgs }
}

/** Ends the cards of calls, where no reply to an answer does. */
export function endCalls(run: ConfirmationRun, calls: PausedCall[], fate: Fate): void {
  for (const { request } of calls) run.settle({ ...fate, approvalId: request.approvalId })
}

/** Keeps local rules from answering a call. */
export function leaveToPerson({ request }: PausedCall): void {
  request.choices ??= [ALLOW_ONCE, DENY_ONCE]
}

const callsOf = perRun(() => new Map<string, PausedCall>())

/** Gives a call an approval id that its run has not used: its own, numbered if that recurs. */
export function enter(run: ConfirmationRun, call: PausedCall): string {
  const known = callsOf(run)
  const { request } = call
  const id = request.approvalId
  for (let count = 2; ; count++) {
    const earlier = known.get(request.approvalId)
    if (!earlier || earlier === call) break
    // A local rule would answer without end to a server that does not take the answer.
    if (earlier.key === call.key && earlier.sent.length > 0) leaveToPerson(call)
    request.approvalId = `${id}#${count}`
  }
  known.set(request.approvalId, call)
  return request.approvalId
}
