import type { ApprovalEvent } from '../approval/events.ts'
import { toFailure } from '../approval/refusal.ts'
import { FINAL_STATUSES } from '../approval/status.ts'
import type { Answer, Outcome, Send } from '../types.ts'
import { checkOneOf, isRecord } from '../values.ts'
import { errorBecause } from '../why.ts'
import { dispatch, EXPIRED, isOverdue, markChanged } from './entry.ts'
import { stageWaitingCalls, unstageRevoked } from './staging.ts'
import type { Batch, Entry, StoreContext } from './state.ts'

/** Makes a batch with no members. */
export function createBatch(send: Send): Batch {
  return {
    send,
    members: new Map(),
    pending: new Set(),
    staged: new Set(),
    failed: new Set(),
    shown: { waitingFor: 0 },
  }
}

function answerOf({ notifier }: StoreContext, entry: Entry): Answer {
  const { by: _by, rule: _rule, ...chosen } = entry.progress.answer!
  const answer: Answer = { approvalId: entry.question.approvalId, ...chosen }
  // A call that was left waiting under a block would have an Allow that cannot work.
  if (!chosen.choice.remember || chosen.choice.effect === 'deny') return answer
  const others = [...notifier.getState().heldBack].filter((other) => other !== entry)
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
  return new Map(outcomes.map((outcome) => [outcome.approvalId, outcome]))
}

function takeReply(
  context: StoreContext,
  batch: Batch,
  sent: Entry[],
  outcomes: Map<string, Outcome>,
): void {
  const toolsWithNewRules = new Set<string>()
  for (const entry of sent) {
    const { approvalId, toolName } = entry.question
    dispatch(context, entry, { type: 'replied', outcome: outcomes.get(approvalId) })
    outcomes.delete(approvalId)
    if (entry.isLocal && entry.newRule && entry.progress.won) toolsWithNewRules.add(toolName)
  }
  for (const [approvalId, outcome] of outcomes) {
    const unsent = batch.members.get(approvalId)
    if (unsent) dispatch(context, unsent, { type: 'settled', outcome })
  }
  const released = [...toolsWithNewRules].flatMap((tool) => stageWaitingCalls(context, tool))
  advanceAll(context, [...sent, ...released])
}

async function deliver(context: StoreContext, batch: Batch): Promise<void> {
  const sent = [...batch.members.values()].filter((entry) => batch.staged.has(entry))
  for (const entry of sent) {
    entry.denyTried ||= entry.progress.answer?.choice.effect === 'deny'
    dispatch(context, entry, { type: 'sent' })
  }
  const answers = sent.map((entry) => answerOf(context, entry))
  context.notifier.publish()
  let outcomes: Map<string, Outcome>
  try {
    outcomes = readReply(await batch.send(answers))
  } catch (cause) {
    const failure = toFailure(cause)
    dispatchAll(context, sent, { type: 'send-failed', failure, inBatch: sent.length > 1 })
    return
  }
  takeReply(context, batch, sent, outcomes)
}

/** Each staged member shows how many answers are missing, and one of them shows Retry. */
function updateShown(context: StoreContext, batch: Batch): void {
  const [retryOn] = batch.failed
  const waitingFor = batch.pending.size
  if (waitingFor === batch.shown.waitingFor && retryOn === batch.shown.retryOn) return
  batch.shown = { waitingFor, retryOn }
  for (const entry of batch.staged) markChanged(context, entry)
}

/**
 * Makes the answer of a rule leave a task later. A log that is being replayed gives a call's ending
 * straight after its request, and nothing may be sent for that call.
 */
function holdRuleAnswers(context: StoreContext, batch: Batch): boolean {
  if (![...batch.staged].some(({ progress }) => progress.answer?.by === 'rule')) return false
  batch.hold ??= setTimeout(() => {
    batch.hold = undefined
    void advance(context, batch, 'timer')
  })
  return true
}

/** Sends a batch if it is ready, and publishes. After a failure, only a click sends it again. */
export async function advance(
  context: StoreContext,
  batch: Batch,
  cause?: 'click' | 'timer',
): Promise<void> {
  if (batch.pending.size === 0) {
    // The clock may be ahead of the timers, as just after a computer wakes.
    for (const entry of batch.staged) if (isOverdue(entry)) dispatch(context, entry, EXPIRED)
    unstageRevoked(context, batch)
  }
  updateShown(context, batch)
  const isComplete = batch.pending.size === 0 && batch.staged.size > 0
  const isReady = isComplete && (cause === 'click' || batch.failed.size === 0)
  if (isReady && (cause || !holdRuleAnswers(context, batch))) await deliver(context, batch)
  else context.notifier.publish()
}

function advanceAll(context: StoreContext, entries: readonly Entry[]): void {
  for (const batch of new Set(entries.map((entry) => entry.batch))) void advance(context, batch)
}

/** Puts several entries through one event, then advances their batches. */
export function dispatchAll(
  context: StoreContext,
  entries: readonly Entry[],
  event: ApprovalEvent,
): void {
  for (const entry of entries) dispatch(context, entry, event)
  advanceAll(context, entries)
}
