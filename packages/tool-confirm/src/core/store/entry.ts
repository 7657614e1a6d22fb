import type { ApprovalEvent } from '../approval/events.ts'
import { callKey } from '../approval/keys.ts'
import { type Progress, reduce } from '../approval/reducer.ts'
import { isOpen } from '../approval/status.ts'
import { toApproval } from '../approval/view.ts'
import type { Approval, CallRef } from '../types.ts'
import { isBegun, readDraft, writeDraft } from './drafts.ts'
import { nameRule } from './rule-answers.ts'
import type { Entry, StoreContext } from './state.ts'

/** The event of a deadline that has passed. */
export const EXPIRED: ApprovalEvent = { type: 'ended-here', status: 'expired' }

/** Whether an entry's deadline has passed. */
export function isOverdue({ question }: Entry): boolean {
  return question.expiresAt !== undefined && question.expiresAt <= Date.now()
}

/** The entry that a card names, if it has been asked about. */
export function findEntry({ notifier }: StoreContext, ref: CallRef): Entry | undefined {
  return notifier.getState().runs.get(ref.scope)?.byKey.get(callKey(ref))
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
export function markChanged({ notifier }: StoreContext, entry: Entry): void {
  entry.view = undefined
  notifier.mark(entry.notice)
}

function isHeldBack(context: StoreContext, entry: Entry): boolean {
  const denies = entry.progress.answer?.choice.effect === 'deny'
  return denies || entry.denyTried === true || isBegun(readDraft(context, entry))
}

/** Files an entry under its status, so that nothing has to search for it. */
export function fileEntry(context: StoreContext, entry: Entry): void {
  const { batch, progress, question, isLocal } = entry
  const { awaitingRule, heldBack } = context.notifier.getState()
  const keepIn = (set: Set<Entry>, belongs: boolean): void => {
    if (belongs) set.add(entry)
    else set.delete(entry)
  }
  keepIn(batch.pending, progress.status === 'pending')
  keepIn(batch.staged, progress.status === 'staged')
  keepIn(batch.failed, progress.status === 'staged' && progress.failure !== undefined)
  keepIn(heldBack, isOpen(progress.status) && isHeldBack(context, entry))
  if (isLocal && progress.status === 'pending') awaitingRule.add(question.toolName, entry)
  else awaitingRule.delete(question.toolName, entry)
}

/** A staged answer that changes, or ends unsent, takes along those that it staged. */
function releaseFollowers(context: StoreContext, leader: Entry): void {
  for (const follower of leader.followers?.splice(0) ?? []) {
    if (follower.leader === leader) dispatch(context, follower, { type: 'undone' })
  }
}

/** A local rule exists for just as long as the answer that made it is known to have won. */
function keepRuleInStep({ ruleBook }: StoreContext, entry: Entry, before: Progress): void {
  const { isLocal, newRule, progress } = entry
  if (!isLocal || !newRule) return
  if (progress.won && !before.won) ruleBook.save(newRule)
  if (before.won && !progress.won) ruleBook.withdraw(newRule.id)
}

/** Puts an entry through the state machine. Advance its batch afterwards. */
export function dispatch(context: StoreContext, entry: Entry, event: ApprovalEvent): void {
  const before = entry.progress
  entry.progress = reduce(before, event)
  if (entry.progress === before) return
  fileEntry(context, entry)
  markChanged(context, entry)

  const { status, answer } = entry.progress
  const answerStands = answer === before.answer && (status === 'staged' || status === 'sending')
  if (before.status === 'staged' && !answerStands) releaseFollowers(context, entry)
  if (isOpen(status)) return
  writeDraft(context, entry, undefined)
  for (const listener of entry.onEnd.splice(0)) listener()
  keepRuleInStep(context, entry, before)
}
