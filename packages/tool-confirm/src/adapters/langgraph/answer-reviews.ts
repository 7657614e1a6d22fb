import type { ConfirmationRun } from '../../core/store/store-api.ts'
import type { Answer, ApprovalRequest } from '../../core/types.ts'
import { askAndResume, type Resumed, type Shown } from '../shared/ask-and-resume.ts'
import { recordOf } from '../shared/fields.ts'
import { ALLOW_ONCE, DENY_ONCE } from '../shared/once-choices.ts'
import { freshId } from '../shared/per-run.ts'
import { decisionFor, type LangGraphResume, choicesForAction } from './decisions.ts'
import { type Action, ownDescription, type Review, reviewsOf } from './interrupts.ts'
import { createLocator, fateOf, type Place } from './messages.ts'

/** The approvals of one result that have yet to be asked about. */
export interface Batch {
  paused: unknown
  reviews: Review[]
  /** The keys of the interrupts that were answered before, and raised again. */
  repeated: Set<string>
}

interface Asked {
  review: Review
  place: Place
}

/** A result, or the error of a graph that took the answers and then failed. */
type Ending<Result> = { result: Result } | { error: unknown }

/**
 * Whether a node threw. The graph has then stored the answers, and any further resume, a Deny too,
 * would run the tool again. An edit that the interrupt's schema refused is not stored.
 */
function isNodeFailure(error: unknown, answers: Answer[]): boolean {
  const { pregelTaskId, name } = recordOf(error)
  const edited = answers.some(({ editedArgs }) => editedArgs !== undefined)
  return !!pregelTaskId && !(edited && String(name).endsWith('ZodError'))
}

/** Asks about a batch and resumes once. Resolves with nothing if no resume got through. */
export async function answerReviews<Result>(
  run: ConfirmationRun,
  { paused, reviews, repeated }: Batch,
  send: (value: LangGraphResume) => Promise<Result>,
): Promise<{ result: Result } | undefined> {
  const locate = createLocator(paused)
  const asked = new Map<string, Asked>()

  function requestForAction(review: Review, action: Action, index: number): ApprovalRequest {
    const approvalId = freshId(run, review.batched ? `${review.id}:${index}` : review.id)
    const place = locate(action)
    const { toolCallId, occurrence } = place
    const offer = choicesForAction(action)
    // A local rule would answer without end to a graph that does not take the answer.
    if (repeated.has(review.key)) offer.choices ??= [ALLOW_ONCE, DENY_ONCE]
    asked.set(approvalId, { review, place })
    const call = { toolName: action.name, args: action.args, message: ownDescription(action) }
    // A thread's state still lists an interrupt that was answered ahead of its siblings.
    const status = review.batched ? undefined : fateOf(paused, place)
    return { approvalId, toolCallId, occurrence, ...call, ...offer, outcome: status && { status } }
  }

  // A malformed answer to a batched interrupt is stored, and makes every later one fail too.
  function resumeValue(answers: Answer[]): LangGraphResume {
    const entries = reviews.flatMap((review) => {
      const members = [...asked].filter(([, one]) => one.review === review)
      const given = members.map(([id]) => answers.find(({ approvalId }) => approvalId === id))
      if (!given.some(Boolean)) return []
      const decisions = review.actions.map((action, index) => decisionFor(action, given[index]))
      return [[review.id, review.batched ? { decisions } : decisions[0]!] as const]
    })
    return Object.fromEntries(entries)
  }

  async function resume(answers: Answer[]): Promise<Resumed<Ending<Result>>> {
    let result: Result
    try {
      result = await send(resumeValue(answers))
    } catch (error) {
      if (run.signal.aborted || !isNodeFailure(error, answers)) throw error
      return { result: { error }, shows: () => 'unconfirmed' }
    }
    const raised = new Set(reviewsOf(result).map(({ key }) => key))
    function shows({ approvalId, choice, reason }: Answer): Shown {
      const { review, place } = asked.get(approvalId)!
      const fate = fateOf(result, place, reason)
      // After an allow, an error is taken to be the tool's own.
      if (fate === 'unknown' && choice.effect === 'allow') return undefined
      return fate ?? (raised.has(review.key) ? 'unconfirmed' : undefined)
    }
    return { result: { result }, shows }
  }

  const requests = reviews.flatMap((review) =>
    review.actions.map((action, index) => requestForAction(review, action, index)),
  )
  const prepare = (answers: Answer[]): void => void resumeValue(answers)
  const ending = await askAndResume(run, requests, { prepare, resume })
  if (ending && 'error' in ending) throw ending.error
  return ending
}
