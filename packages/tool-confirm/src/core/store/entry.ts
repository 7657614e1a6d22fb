import type { ApprovalEvent } from '../approval/events.ts'
import { type Progress, reduce } from '../approval/reducer.ts'
import { isOpen } from '../approval/status.ts'
import { toApproval } from '../approval/view.ts'
import type { Approval, ApprovalStatus } from '../types.ts'
import { EMPTY_DRAFT, writeDraft } from './drafts.ts'
import { nameRule } from './rule-answers.ts'
import { type Batch, type Entry, RULES_CHANGED } from './state.ts'

/** The event of a deadline that has passed. */
export const EXPIRED: ApprovalEvent = { type: 'ended-here', status: 'expired' }

/** The members of a batch that have a status, in the order in which they were asked. */
export function membersIn({ members }: Batch, status: ApprovalStatus): Entry[] {
  return members.filter(({ progress }) => progress.status === status)
}

/** An entry as users see it. */
export function viewOf(entry: Entry): Approval {
  const { question, progress, batch, isLocal, newRule } = entry
  entry.view ??= toApproval(question, progress, {
    waitingFor: batch.shown.waitingFor,
    showsRetry: batch.shown.retryOn === entry,
    savedRule: isLocal && newRule ? nameRule(newRule) : undefined,
  })
  return entry.view
}

/** Notes that an entry looks different. Listeners hear of it at the next `publish`. */
export function markChanged(entry: Entry): void {
  entry.view = undefined
  entry.context.notifier.mark(entry.notice)
}

/** A staged answer that changes, or ends unsent, takes along those that it staged. */
function releaseFollowers(leader: Entry): void {
  for (const member of leader.newRule ? leader.batch.members : []) {
    if (member.leader === leader) dispatch(member, { type: 'undone' })
  }
}

/** A local rule exists for just as long as the answer that made it is known to have won. */
function keepRuleInStep({ context, isLocal, newRule, progress }: Entry, before: Progress): void {
  if (!isLocal || !newRule || !progress.won === !before.won) return
  if (progress.won) context.ruleBook.save(newRule)
  else context.ruleBook.withdraw(newRule.id)
  context.notifier.mark(RULES_CHANGED)
}

/** Puts an entry through the state machine. Advance its batch afterwards. */
export function dispatch(entry: Entry, event: ApprovalEvent): void {
  const before = entry.progress
  entry.progress = reduce(before, event)
  if (entry.progress === before) return
  markChanged(entry)

  const { status, answer } = entry.progress
  const answerStands = answer === before.answer && (status === 'staged' || status === 'sending')
  if (before.status === 'staged' && !answerStands) releaseFollowers(entry)
  if (isOpen(status)) return
  entry.context.open.delete(entry)
  writeDraft(entry, EMPTY_DRAFT)
  for (const listener of entry.onEnd.splice(0)) listener()
  keepRuleInStep(entry, before)
}
