import { Refusal } from '../../core/approval/refusal.ts'
import type { ConfirmationRun } from '../../core/store/store-api.ts'
import { askAndResume, type Shown } from '../shared/ask-and-resume.ts'
import { recordOf } from '../shared/fields.ts'
import { allows, type Answers } from '../shared/paused-call.ts'
import { fromHttpError, refusalFor, Unrepeatable } from '../shared/resume-errors.ts'
import { type ReviewedCall, stillWaits } from './calls.ts'
import { isSchemaError, type LangGraphResume, resumeValueFor } from './decisions.ts'
import { readFate } from './fate.ts'

/** What a resume gave. `isInDoubt` says that the result does not prove that the answers were taken. */
export interface Sequel<Result> {
  result: Result
  isInDoubt?: boolean
}

/**
 * Asks about calls and resumes once. Resolves with nothing if no resume got through. `seesThread`
 * says that `resumeGraph` looks for a tool that threw before it sends, which makes a retry safe.
 */
export function answerCalls<Result>(
  run: ConfirmationRun,
  paused: unknown,
  calls: ReviewedCall[],
  resumeGraph: (value: LangGraphResume) => Promise<Sequel<Result>>,
  { seesThread = false } = {},
): Promise<Sequel<Result> | undefined> {
  const perCall = calls.filter(({ review }) => review.form === 'per-call')
  // A thread's state still lists an interrupt that was answered ahead of its siblings.
  for (const call of perCall) call.request.outcome = readFate(paused, call)

  /** Once a node has thrown, the graph has stored the answers, and any resume would run it again. */
  function explain(error: unknown, answers: Answers, value: LangGraphResume): unknown {
    if (run.signal.aborted) return error
    // That edit is not stored, but a call that was allowed beside it may have run.
    if (isSchemaError(error, value)) return answers.size > 1 ? error : refusalFor(error)
    const cause = fromHttpError(error)
    // Over HTTP, a tool that threw looks like any other failure.
    const mayRerun = !seesThread && perCall.some((call) => allows(answers.get(call)))
    const isFinal = recordOf(error).pregelTaskId || (mayRerun && !(cause instanceof Refusal))
    return isFinal ? new Unrepeatable(undefined, { cause: error }) : cause
  }

  function shownOf(call: ReviewedCall, { result, isInDoubt }: Sequel<Result>): Shown {
    // A graph ignores an answer that comes second, so a bare reply is no proof of a denial.
    const stands = call.sent.some(allows) && !isInDoubt && !stillWaits(result, call)
    return readFate(result, call, call.sent) ?? (stands ? 'taken' : 'unconfirmed')
  }

  return askAndResume(run, calls, async (answers) => {
    const reviews = new Set(calls.filter((call) => answers.has(call)).map(({ review }) => review))
    const value = Object.fromEntries(
      [...reviews].map((review) => [review.id, resumeValueFor(review, calls, answers)]),
    ) as LangGraphResume
    const sequel = await resumeGraph(value).catch((error: unknown) => {
      throw explain(error, answers, value)
    })
    return { result: sequel, shows: (call: ReviewedCall) => shownOf(call, sequel) }
  })
}
