import type { ApprovalEvent } from '../approval/events.ts'
import { toFailure } from '../approval/refusal.ts'
import { FINAL_STATUSES } from '../approval/status.ts'
import type { Answer, Outcome } from '../types.ts'
import { checkOneOf, isRecord } from '../values.ts'
import { errorBecause } from '../why.ts'
import { isBegun } from './drafts.ts'
import { dispatch, EXPIRED, markChanged, membersIn } from './entry.ts'
import { isAutomatic } from './rule-answers.ts'
import { stageWaitingCalls, unstageIfRevoked } from './staging.ts'
import type { Batch, Entry } from './state.ts'
import { tidyOutcome } from './tidy.ts'

/** Whether the person is editing a call or means to deny it, so that no rule may answer it. */
function isHeldBack({ progress, denyTried, draft }: Entry): boolean {
  return progress.answer?.choice.effect === 'deny' || denyTried || isBegun(draft)
}

function answerOf(entry: Entry): Answer {
  const leaving = entry.context.matcher.loaded?.lessFollowers(entry) ?? entry.progress.answer!
  const { by: _by, rule: _rule, ...chosen } = leaving
  const answer: Answer = { approvalId: entry.question.approvalId, ...chosen }
  // A call that was left waiting under a block would have an Allow that cannot work.
  if (!chosen.choice.remember || chosen.choice.effect === 'deny') return answer
  // The rest of its batch has answers of its own, which must not use up a count.
  const isApart = (other: Entry): boolean =>
    isHeldBack(other) || (!!chosen.times && other.batch === entry.batch)
  const others = [...entry.context.open].filter((other) => other !== entry && isApart(other))
  if (others.length > 0) answer.keepWaiting = others.map(({ question }) => question.approvalId)
  return answer
}

/** The outcomes that `send` resolved with, by approval id. Throws if it resolved wrongly. */
function readReply(reply: unknown): Map<string, Outcome> {
  // `fetch` resolves on an HTTP error too, and `send` may have passed its response on.
  if (isRecord(reply) && reply.ok === false)
    throw errorBecause('Something went wrong on the server.')
  const outcomes: Outcome[] = Array.isArray(reply) ? reply : []
  for (const { status } of outcomes) checkOneOf(status, FINAL_STATUSES)
  return new Map(outcomes.map((outcome) => [outcome.approvalId, tidyOutcome(outcome)]))
}

function takeReply(batch: Batch, sent: Entry[], outcomes: Map<string, Outcome>): void {
  for (const entry of sent) {
    const { approvalId } = entry.question
    dispatch(entry, { type: 'replied', outcome: outcomes.get(approvalId) })
    outcomes.delete(approvalId)
  }
  for (const unsent of batch.members) {
    const outcome = outcomes.get(unsent.question.approvalId)
    if (outcome) dispatch(unsent, { type: 'settled', outcome })
  }
  advanceAll([...sent, ...sent.flatMap(stageWaitingCalls)])
}

async function deliver(batch: Batch, staged: Entry[]): Promise<void> {
  for (const entry of staged) {
    entry.denyTried ||= entry.progress.answer?.choice.effect === 'deny'
    dispatch(entry, { type: 'sent' })
  }
  const answers = staged.map(answerOf)
  batch.context.notifier.publish()
  let outcomes: Map<string, Outcome>
  try {
    outcomes = readReply(await batch.send(answers))
  } catch (cause) {
    const failure = toFailure(cause)
    return dispatchAll(staged, { type: 'send-failed', failure, inBatch: staged.length > 1 })
  }
  takeReply(batch, staged, outcomes)
}

/**
 * Makes the answer of a rule leave a task later. A log that is being replayed gives a call's ending
 * straight after its request, and nothing may be sent for that call.
 */
function holdRuleAnswers(batch: Batch, staged: Entry[]): boolean {
  if (!staged.some(({ progress }) => isAutomatic(progress.answer))) return false
  batch.hold ??= setTimeout(() => {
    batch.hold = undefined
    void advance(batch, 'timer')
  })
  return true
}

/** Sends a batch if it is ready, and publishes. After a failure, only a click sends it again. */
export async function advance(batch: Batch, cause?: 'click' | 'timer'): Promise<void> {
  const counting = batch.context.matcher.loaded?.countUses(batch)
  if (counting) {
    batch.context.notifier.publish()
    await counting
    return advance(batch, cause ?? 'timer')
  }
  if (membersIn(batch, 'pending').length === 0) {
    for (const entry of membersIn(batch, 'staged')) {
      // The clock may be ahead of the timers, as just after a computer wakes.
      if ((entry.question.expiresAt ?? Infinity) <= Date.now()) dispatch(entry, EXPIRED)
      else unstageIfRevoked(entry)
    }
  }
  const staged = membersIn(batch, 'staged')
  const waitingFor = membersIn(batch, 'pending').length
  const retryOn = staged.find(({ progress }) => progress.failure)
  if (waitingFor !== batch.shown.waitingFor || retryOn !== batch.shown.retryOn) {
    batch.shown = { waitingFor, retryOn }
    staged.forEach(markChanged)
  }
  const isReady = waitingFor === 0 && staged.length > 0 && (cause === 'click' || !retryOn)
  if (isReady && (cause || !holdRuleAnswers(batch, staged))) await deliver(batch, staged)
  else batch.context.notifier.publish()
}

function advanceAll(entries: readonly Entry[]): void {
  for (const batch of new Set(entries.map((entry) => entry.batch))) void advance(batch)
}

/** Puts several entries through one event, then advances their batches. */
export function dispatchAll(entries: readonly Entry[], event: ApprovalEvent): void {
  for (const entry of entries) dispatch(entry, event)
  advanceAll(entries)
}
