import type { ConfirmationRun } from '../../core/store/store-api.ts'
import type { Answer, ApprovalRequest, Outcome } from '../../core/types.ts'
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

/** Ends the cards of calls that have not been answered from here. */
export function endCalls(run: ConfirmationRun, calls: PausedCall[], fate: Fate): void {
  for (const { request } of calls) run.settle({ ...fate, approvalId: request.approvalId })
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
    if (earlier.key === call.key && earlier.sent[0]) request.choices ??= [ALLOW_ONCE, DENY_ONCE]
    request.approvalId = `${id}#${count}`
  }
  known.set(request.approvalId, call)
  return request.approvalId
}
