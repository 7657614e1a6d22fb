import { Refusal, refusalBecause } from '../../core/approval/refusal.ts'
import { statusAskedBy } from '../../core/approval/status.ts'
import type { ConfirmationRun } from '../../core/store/store-api.ts'
import type { Answer, Outcome } from '../../core/types.ts'
import { stableJson } from '../../core/values.ts'
import {
  allows,
  type Answers,
  enter,
  type Fate,
  type PausedCall,
  unanswerable,
} from './paused-call.ts'
import { refusalFor, Unrepeatable } from './resume-errors.ts'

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
  const byId = new Map(calls.map((call) => [enter(run, call), call]))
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
      return (call) => (call.sent.some(allows) ? unanswerable(call) : 'unconfirmed')
    }
  }

  async function send(given: Answer[]): Promise<Outcome[]> {
    const chosen = given.map((answer) => [byId.get(answer.approvalId)!, answer] as const)
    try {
      for (const [call, { editedArgs }] of chosen) {
        if (editedArgs === undefined) continue
        const { checkEditFits } = await import('./check-edit.ts')
        checkEditFits(editedArgs, call.editSchema)
      }
      await prepare?.()
    } catch (cause) {
      throw cause instanceof Refusal ? cause : refusalFor(cause)
    }
    if (run.signal.aborted) throw refusalBecause('The turn was stopped.')
    // `prepare` can take as long as a person does.
    const waitedMs = Date.now() - askedAt
    const isLate = ({ request }: Call): boolean => waitedMs >= (request.expiresInMs ?? Infinity)
    const shows = await deliver(new Map(chosen.filter(([call]) => !isLate(call))))
    return chosen.flatMap(([call, { approvalId }]) => {
      const late: Fate = { status: call.sent.some(allows) ? 'unknown' : 'expired' }
      const fate = isLate(call) ? late : fateAfter(call.sent, shows(call))
      return fate ? { ...fate, approvalId } : []
    })
  }

  const requests = calls.map(({ request }) => request)
  await run.ask(requests, (given) => (inFlight = send(given)))
  // Stop and a deadline end a card at once, but a resume that is on its way still counts.
  await inFlight?.catch(() => {})
  if (failure) throw failure.cause
  return result
}
