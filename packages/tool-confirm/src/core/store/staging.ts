import type { Chosen } from '../approval/events.ts'
import { dispatch } from './entry.ts'
import {
  followerAnswer,
  isAutomatic,
  isUntouched,
  localRuleAnswer,
  ruleMadeBy,
} from './rule-answers.ts'
import type { Entry, StoreContext } from './state.ts'

const DEFAULT_MAX_AUTO_ANSWERS = 25

/** The counts of older chats are freed. Dropping a run must not, or a loop could do it unattended. */
const MAX_COUNTED_CHATS = 100

/** Stages an answer, and with a remembering choice the batch members that it matches. */
export function stage(entry: Entry, answer: Chosen, leader?: Entry): void {
  dispatch(entry, { type: 'chosen', answer })
  entry.leader = leader
  entry.newRule = ruleMadeBy(entry, answer)
  for (const other of entry.newRule ? entry.batch.members : []) {
    const following = isUntouched(other) && followerAnswer(other, entry)
    if (!following) continue
    if (answer.times) entry.newRule!.times! -= 1
    if (following.rule) following.rule.times = entry.newRule!.times
    stage(other, following, entry)
  }
}

/** Stages the answer of a local rule. Returns whether one matched. */
function stageByRule(entry: Entry): boolean {
  const answer = isUntouched(entry) && localRuleAnswer(entry)
  if (answer) stage(entry, answer)
  return !!answer
}

/** Lets local rules answer new calls, unless they have kept this chat going unattended for too long. */
export function stageArrivals(
  { options, autoAnswers }: StoreContext,
  session: string | undefined,
  arrivals: Entry[],
): void {
  const inARow = autoAnswers.get(session) ?? 0
  if (inARow >= (options.maxAutoAnswers ?? DEFAULT_MAX_AUTO_ANSWERS)) return
  if (arrivals.filter(stageByRule).length === 0) return
  autoAnswers.delete(session)
  autoAnswers.set(session, inARow + 1)
  if (autoAnswers.size > MAX_COUNTED_CHATS) autoAnswers.delete(autoAnswers.keys().next().value)
}

/** If an entry has just saved a rule, lets that answer the waiting calls to its tools. Returns those. */
export function stageWaitingCalls({ context, isLocal, newRule, progress }: Entry): Entry[] {
  if (!isLocal || !newRule || !progress.won) return []
  const waiting = [...context.open].filter(({ question }) =>
    [question.toolName, ''].includes(newRule.toolName),
  )
  const answered = waiting.filter(stageByRule)
  context.matcher.loaded?.renewPicks(waiting)
  return answered
}

/** Takes back the answer of a rule that has been revoked since it staged it. */
export function unstageIfRevoked(entry: Entry): void {
  const { answer } = entry.progress
  if (!isAutomatic(answer) || entry.leader) return
  const now = localRuleAnswer(entry)
  // Another rule with a count would answer without being counted.
  const isUncounted = now?.rule?.times !== undefined && now.rule.id !== answer!.rule?.id
  if (now?.choice.id !== answer!.choice.id || isUncounted) dispatch(entry, { type: 'undone' })
}
