import { Refusal } from '../../core/approval/refusal.ts'
import type { ConfirmationRun } from '../../core/store/store-api.ts'
import type { Answer, ApprovalRequest } from '../../core/types.ts'
import { messageOf } from '../../core/values.ts'
import {
  allows,
  askAndResume,
  asRefusal,
  type Resumed,
  type Shown,
} from '../shared/ask-and-resume.ts'
import { recordOf } from '../shared/fields.ts'
import { ALLOW_ONCE, DENY_ONCE } from '../shared/once-choices.ts'
import { freshId } from '../shared/per-run.ts'
import {
  choicesForAction,
  isSchemaError,
  type LangGraphResume,
  resumeValueFor,
} from './decisions.ts'
import { readFate } from './fate.ts'
import { type Action, describeAction, type Review, reviewsOf } from './interrupts.ts'
import { createLocator, type Place } from './messages.ts'

/** One call that an interrupt asks about, as an approval. */
export interface ReviewedCall {
  review: Review
  action: Action
  place: Place
  request: ApprovalRequest
}

/** Resumes a graph. `isInDoubt` says that the result does not prove that the answers were taken. */
export type ResumeGraph<Result> = (
  value: LangGraphResume,
) => Promise<{ result: Result; isInDoubt?: boolean }>

/** A result, or the error of a graph that took the answers and then failed. */
type Sequel<Result> = { result: Result } | { error: unknown }

/**
 * The calls of a result's interrupts. `forPerson` holds the keys of those that no local rule may
 * answer: it would do so without end to a graph that raises one again.
 */
export function readCalls(
  run: ConfirmationRun,
  paused: unknown,
  reviews: Review[],
  forPerson: ReadonlySet<string>,
): ReviewedCall[] {
  const locate = createLocator(paused)

  function readCall(review: Review, action: Action, index: number): ReviewedCall {
    const { id, form, key } = review
    const { toolCallId, occurrence, origin } = locate(action)
    // A graph of the host's own may write the same messages for a call that ran and one that did not.
    const place = { toolCallId, origin: form === 'human' ? undefined : origin }
    const offer = choicesForAction(action)
    if (forPerson.has(key)) offer.choices ??= [ALLOW_ONCE, DENY_ONCE]
    const request: ApprovalRequest = {
      approvalId: freshId(run, form === 'per-call' ? id : `${id}:${index}`),
      toolCallId,
      occurrence,
      ...describeAction(action),
      ...offer,
      // A thread's state still lists an interrupt that was answered ahead of its siblings.
      outcome: form === 'per-call' ? readFate(paused, { action, place }) : undefined,
    }
    return { review, action, place, request }
  }

  return reviews.flatMap((review) =>
    review.actions.map((action, index) => readCall(review, action, index)),
  )
}

/**
 * Asks about calls and resumes once. Resolves with nothing if no resume got through. `seesThread`
 * says that `resumeGraph` looks for a tool that threw before it sends, which makes a retry safe.
 */
export async function answerCalls<Result>(
  run: ConfirmationRun,
  calls: ReviewedCall[],
  resumeGraph: ResumeGraph<Result>,
  { seesThread = false } = {},
): Promise<{ result: Result } | undefined> {
  const byId = new Map(calls.map((call) => [call.request.approvalId, call]))

  function resumeValue(answers: Answer[]): LangGraphResume {
    const answerTo = new Map(answers.map((answer) => [byId.get(answer.approvalId)!.action, answer]))
    const entries = [...new Set(calls.map(({ review }) => review))].flatMap((review) => {
      const given = review.actions.map((action) => answerTo.get(action))
      return given.some(Boolean) ? [[review.id, resumeValueFor(review, given)]] : []
    })
    return Object.fromEntries(entries) as LangGraphResume
  }

  /** Once a node has thrown, the graph has stored the answers, and any resume would run it again. */
  function afterFailure(error: unknown, answers: Answer[]): Resumed<Sequel<Result>> {
    if (run.signal.aborted) throw error
    if (isSchemaError(error, resumeValue(answers))) {
      // That edit is not stored, but a call that was allowed beside it may have run.
      throw answers.length > 1 ? error : new Refusal(messageOf(error), { cause: error })
    }
    if (!recordOf(error).pregelTaskId) {
      const cause = asRefusal(error)
      const mayRerun = answers.some(
        (one) => allows(one) && byId.get(one.approvalId)!.review.form === 'per-call',
      )
      // Over HTTP, a tool that threw looks like any other failure.
      if (cause instanceof Refusal || seesThread || !mayRerun) throw cause
    }
    return { result: { error }, shows: () => 'unconfirmed' }
  }

  async function resume(answers: Answer[]): Promise<Resumed<Sequel<Result>>> {
    let reply: Awaited<ReturnType<ResumeGraph<Result>>>
    try {
      reply = await resumeGraph(resumeValue(answers))
    } catch (error) {
      return afterFailure(error, answers)
    }
    const { result, isInDoubt } = reply
    const raised = new Set(reviewsOf(result).map(({ key }) => key))
    function shows(approvalId: string, sent: Answer[]): Shown {
      const call = byId.get(approvalId)!
      const fate = readFate(result, call, sent)
      if (fate) return fate
      // A graph ignores an answer that comes second, so a bare reply is no proof of a denial.
      const stands = sent.some(allows) && !isInDoubt && !raised.has(call.review.key)
      return stands ? 'taken' : 'unconfirmed'
    }
    return { result: { result }, shows }
  }

  const requests = calls.map(({ request }) => request)
  const editSchema = (approvalId: string): unknown => byId.get(approvalId)!.action.argsSchema
  // A malformed answer to a batched interrupt is stored, and makes every later one fail too.
  const sequel = await askAndResume(run, requests, { editSchema, prepare: resumeValue, resume })
  if (sequel && 'error' in sequel) throw sequel.error
  return sequel
}
