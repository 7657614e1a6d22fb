import { checkOptions } from '../../core/check-options.ts'
import type { ConfirmationRun } from '../../core/store/store-api.ts'
import { allows } from '../shared/paused-call.ts'
import { perRun } from '../shared/per-run.ts'
import { answerCalls } from './answer-calls.ts'
import { readCalls, type ReviewedCall, stillWaits } from './calls.ts'
import type { LangGraphResume } from './decisions.ts'
import { readFate } from './fate.ts'
import { type Review, reviewsOf } from './interrupts.ts'
import { hasThrown, WOULD_RERUN } from './rerun.ts'

/** Options of `langGraphAdapter`. */
export interface LangGraphAdapterOptions<Result> {
  /** Resumes the thread: `(value) => agent.invoke(new Command({ resume: value }), config)`. */
  resume: (value: LangGraphResume) => Promise<Result>
}

/** The adapter of one turn. */
export interface LangGraphAdapter<Result> {
  /**
   * Asks and resumes until no approval is left or the run is stopped. Gives the last result, with
   * any interrupt that is not an approval. Rejects if the graph took the answers and then threw,
   * or may have in `per_call` mode. A result that is read from a thread's state must keep its `tasks`.
   */
  answer: (result: Result) => Promise<Result>
}

/** One resume, from the moment that its approvals are asked about. */
type Step = Promise<{ result: unknown } | undefined>

/** By interrupt key, so that a result that is handed over again follows the path that it took. */
const stepsOf = perRun(() => new Map<string, Step>())

/** Whether a `per_call` interrupt is still open after an allow, as it is once its tool has thrown. */
function outlivesAllow(call: ReviewedCall, result: unknown): boolean {
  const wasAllowed = call.review.form === 'per-call' && allows(call.sent.at(-1))
  return wasAllowed && stillWaits(result, call) && !readFate(result, call)
}

/** Shows the human-in-the-loop interrupts of a graph as approvals, and resumes it with the answers. */
export function langGraphAdapter<Result>(
  run: ConfirmationRun,
  options: LangGraphAdapterOptions<Result>,
): LangGraphAdapter<Result> {
  checkOptions('langGraphAdapter', options, { resume: 'function' }, ['resume'])
  const { resume } = options
  const steps = stepsOf(run)

  async function takeStep(paused: Result, reviews: Review[]): Step {
    if (reviews.some(({ id }) => hasThrown(paused, id))) throw new Error(WOULD_RERUN)
    const calls = readCalls(paused, reviews)
    const next = await answerCalls(run, paused, calls, async (value) => {
      const result = await resume(value)
      if (calls.some((call) => outlivesAllow(call, result))) throw new Error(WOULD_RERUN)
      return { result }
    })
    // An interrupt that outlives its answer is a new question, never one to give the old answer.
    for (const call of calls) if (stillWaits(next?.result, call)) steps.delete(call.key)
    return next
  }

  /** A new step for the interrupts that have none, or else the steps that they already have. */
  function stepsAfter(result: Result): Step[] {
    const reviews = reviewsOf(result)
    const fresh = reviews.filter(({ key }) => !steps.has(key))
    if (fresh.length === 0) return reviews.map(({ key }) => steps.get(key)!)
    const step = takeStep(result, fresh)
    for (const { key } of fresh) steps.set(key, step)
    return [step]
  }

  async function answer(result: Result, taken: Step[]): Promise<Result> {
    const step = stepsAfter(result).find((one) => !taken.includes(one))
    if (!step) return result
    const next = await step
    return next ? answer(next.result as Result, [...taken, step]) : result
  }

  return { answer: (result) => answer(result, []) }
}
