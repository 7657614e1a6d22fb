import type { Chosen } from '../approval/events.ts'
import { dispatch } from './entry.ts'
import { followerAnswer, isUntouched, localRuleAnswer, ruleMadeBy } from './rule-answers.ts'
import type { Batch, Entry, StoreContext } from './state.ts'

const DEFAULT_MAX_AUTO_ANSWERS = 25

/** The counts of older chats are freed. Dropping a run must not, or a loop could do it unattended. */
const MAX_COUNTED_CHATS = 100

/** Stages an answer, and with a remembering choice the batch members that it matches. */
export function stage(context: StoreContext, entry: Entry, answer: Chosen, leader?: Entry): void {
  dispatch(context, entry, { type: 'chosen', answer })
  entry.leader = leader
  entry.newRule = ruleMadeBy(context, entry, answer.choice)
  if (!entry.newRule) return
  entry.followers = []
  for (const other of entry.batch.pending) {
    const following = isUntouched(context, other) && followerAnswer(context, other, entry)
    if (!following) continue
    stage(context, other, following, entry)
    entry.followers.push(other)
  }
}

/** Stages the answer of a local rule. Returns whether one matched. */
function stageByRule(context: StoreContext, entry: Entry): boolean {
  const answer = isUntouched(context, entry) ? localRuleAnswer(context, entry) : undefined
  if (answer) stage(context, entry, answer)
  return answer !== undefined
}

/** Lets local rules answer new calls, unless they have kept this chat going unattended for too long. */
export function stageArrivals(
  context: StoreContext,
  session: string | undefined,
  arrivals: Entry[],
): void {
  const maxAutoAnswers = context.options.maxAutoAnswers ?? DEFAULT_MAX_AUTO_ANSWERS
  const { autoAnswers } = context.notifier.getState()
  const inARow = autoAnswers.get(session) ?? 0
  if (inARow >= maxAutoAnswers) return
  const answered = arrivals.filter((entry) => stageByRule(context, entry))
  if (answered.length === 0) return
  autoAnswers.delete(session)
  autoAnswers.set(session, inARow + 1)
  if (autoAnswers.size > MAX_COUNTED_CHATS) autoAnswers.delete(autoAnswers.keys().next().value)
}

/** Lets a rule that has just been saved answer the waiting calls to its tool. Returns those. */
export function stageWaitingCalls(context: StoreContext, toolName: string): Entry[] {
  const waiting = [...context.notifier.getState().awaitingRule.get(toolName)]
  return waiting.filter((entry) => stageByRule(context, entry))
}

/** Takes back the answers of rules that have been revoked since they staged them. */
export function unstageRevoked(context: StoreContext, batch: Batch): void {
  for (const entry of batch.staged) {
    const { answer } = entry.progress
    if (!answer?.rule || entry.leader) continue
    if (localRuleAnswer(context, entry)?.choice.id !== answer.choice.id) {
      dispatch(context, entry, { type: 'undone' })
    }
  }
}
