import { toReply } from '../../client/endpoint.ts'
import { replyError } from '../../client/errors.ts'
import { Refusal, refusalBecause } from '../../core/approval/refusal.ts'
import { statusAskedBy } from '../../core/approval/status.ts'
import type { ConfirmationRun } from '../../core/store/store-api.ts'
import type { Answer, ApprovalRequest, Outcome } from '../../core/types.ts'
import { messageOf, stableJson } from '../../core/values.ts'
import { checkEditFits } from './check-edit.ts'
import { recordOf } from './fields.ts'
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

/**
 * What a result shows of one call: its fate; `taken` if the server took an answer and says no
 * more; or `unconfirmed` if it does not show even that.
 */
export type Shown = Fate | 'taken' | 'unconfirmed'

/** What came of a resume that reached the server. */
export interface Resumed<Call, Result> {
  result: Result
  shows: (call: Call) => Shown
}

/** Wraps the error of a resume, where another try could run a tool twice. */
export class Unrepeatable extends Error {}

/** Whether an answer lets its call run. */
export function allows(answer: Answer | undefined): boolean {
  return answer?.choice.effect === 'allow'
}

/** An error that came before the server could take an answer. */
export function refusalFor(cause: unknown, retryable = false): Refusal {
  return new Refusal(messageOf(cause), { cause, retryable })
}

/** An SDK's error for an HTTP reply, in words for a person: a `Refusal` for a 400, 401 or 403. */
export function fromHttpError(error: unknown): unknown {
  const { status } = recordOf(error)
  if (typeof status !== 'number' || status < 400) return error
  const plain = replyError(toReply(status, messageOf(error).replace(/^HTTP \d+:?\s*/, '')))
  plain.cause = error
  if (status !== 400 && status !== 401 && status !== 403) return plain
  return new Refusal(plain.message, { cause: error, code: plain.code, retryable: status === 401 })
}

/** Ends the cards of calls that have not been answered from here. */
export function endCalls(run: ConfirmationRun, calls: PausedCall[], fate: Fate): void {
  for (const { request } of calls) run.settle({ ...fate, approvalId: request.approvalId })
}

const callsOf = perRun(() => new Map<string, PausedCall>())

/** Gives a call an approval id that its run has not used: its own, numbered if that recurs. */
function enter(run: ConfirmationRun, call: PausedCall): ApprovalRequest {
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
  return request
}

function explains(answer: Answer, { status, editedArgs }: Fate): boolean {
  if (statusAskedBy(answer.choice) !== status) return false
  return editedArgs === undefined || stableJson(editedArgs) === stableJson(answer.editedArgs)
}

/**
 * How a call ended, given every answer sent for it. A server keeps the first that reaches it, and
 * one whose reply was lost may have. Nothing is returned if the last answer stands.
 */
function fateAfter(sent: Answer[], shown: Shown): Fate | undefined {
  if (shown === 'unconfirmed') {
    return sent.some(allows) ? { status: 'unknown' } : { status: 'denied', confirmed: false }
  }
  const fitting = shown === 'taken' ? sent : sent.filter((answer) => explains(answer, shown))
  const versions = new Set(fitting.map((one) => stableJson([allows(one), one.editedArgs])))
  if (versions.size > 1) return { status: 'unknown' }
  if (shown === 'taken') return undefined
  if (fitting.at(-1) === sent.at(-1)) return shown
  return { ...shown, choiceId: null, editedArgs: shown.editedArgs ?? fitting[0]?.editedArgs }
}

/**
 * Asks about the calls of a paused run as one batch, and resumes it with the answers. Resolves
 * with the result, or with nothing if every call ended before a resume got through.
 *
 * If `resume` throws, the buttons stay. It throws a `Refusal` if the server certainly did not take
 * the answers. An `Unrepeatable` ends the cards, and this rejects with its cause. `prepare` is
 * whatever must succeed before anything is sent.
 */
export async function askAndResume<Call extends PausedCall, Result>(
  run: ConfirmationRun,
  calls: Call[],
  resume: (answers: Answers) => Promise<Resumed<Call, Result>>,
  prepare?: () => Promise<void>,
): Promise<Result | undefined> {
  const askedAt = Date.now()
  let inFlight: Promise<Outcome[]> | undefined
  let result: Result | undefined
  let failure: Unrepeatable | undefined

  async function deliver(answers: Answers): Promise<(call: Call) => Shown> {
    for (const [call, answer] of answers) call.sent.push(answer)
    try {
      const resumed = await resume(answers)
      result = resumed.result
      return resumed.shows
    } catch (error) {
      if (error instanceof Refusal) for (const call of answers.keys()) call.sent.pop()
      if (!(error instanceof Unrepeatable)) throw error
      failure = error
      return () => 'unconfirmed'
    }
  }

  async function send(given: Answer[]): Promise<Outcome[]> {
    const byId = callsOf(run) as Map<string, Call>
    const chosen = given.map((answer) => [byId.get(answer.approvalId)!, answer] as const)
    try {
      for (const [call, { editedArgs }] of chosen) await checkEditFits(editedArgs, call.editSchema)
      await prepare?.()
    } catch (cause) {
      throw cause instanceof Refusal ? cause : refusalFor(cause)
    }
    if (run.signal.aborted) throw refusalBecause('The turn was stopped.')
    // `prepare` can take as long as a person does.
    const waitedMs = Date.now() - askedAt
    const inTime = new Map(
      chosen.filter(([call]) => waitedMs < (call.request.expiresInMs ?? Infinity)),
    )
    const shows = await deliver(inTime)
    return chosen.flatMap(([call, { approvalId }]) => {
      const late: Fate = { status: call.sent.some(allows) ? 'unknown' : 'expired' }
      const fate = inTime.has(call) ? fateAfter(call.sent, shows(call)) : late
      return fate ? { ...fate, approvalId } : []
    })
  }

  const requests = calls.map((call) => enter(run, call))
  await run.ask(requests, (given) => (inFlight = send(given)))
  // Stop and a deadline end a card at once, but a resume that is on its way still counts.
  await inFlight?.catch(() => {})
  if (failure) throw failure.cause
  return result
}
