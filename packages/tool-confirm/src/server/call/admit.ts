import { declareCall } from '../declarations/declared-call.ts'
import { StoreError } from '../errors.ts'
import type { Terms, WriteResult } from '../ledger/ledger.ts'
import { digestOf, snapshot } from '../ledger/snapshot.ts'
import { summaryOf } from '../ledger/summary.ts'
import { denialFor, HIDDEN, KEPT_CHANGING, MAX_ATTEMPTS, policyDenial } from '../ledger/verdicts.ts'
import { pastLimit } from '../limits.ts'
import type { RunState } from '../runtime/run-state.ts'
import { andThen, type Awaitable } from '../stores/awaitable.ts'
import type { StoredApproval, Verdict } from '../stores/contract.ts'
import type { CallRequest, Review } from '../types.ts'
import { checkCall } from './check-options.ts'
import { COUNTED_ATTEMPTS, holdUse } from './count.ts'
import { abandonLater } from './ending.ts'
import { endLapsedCalls, freeLapsedUses } from './lookup.ts'
import { deadlineMs } from './new-record.ts'
import { applyPolicy, findBlock, isHidden, patternFor, type Question } from './policy.ts'
import { consultReview } from './review.ts'
import { assumedRoom, measuredRoom } from './room.ts'
import type { Wait } from './wait.ts'

const MAX_DENIALS = 3

/** A call on its way in. */
export interface Arrival {
  run: RunState
  call: CallRequest
  draft: StoredApproval
  /** Whoever will wait for the record. It is readied just before that is stored as pending. */
  wait?: Wait
}

/** Waits for the review, or until the run ends. */
function reviewInRun({ run, draft }: Arrival): Promise<Review | undefined> {
  return new Promise((resolve, reject) => {
    const wait = { interrupt: () => resolve(undefined) }
    run.waits.add(wait)
    consultReview(run.context.settings, draft)
      .finally(() => run.waits.delete(wait))
      .then(resolve, reject)
  })
}

/** The record that asks a question, or the verdict that says why it cannot be asked. */
function askingRecord(
  { run, draft }: Arrival,
  question: Question,
  review: Review | undefined,
): Verdict | StoredApproval {
  const { settings } = run.context
  // A second person finds the call in the inbox, and needs no frame.
  if (draft.owner && !run.options.emit && !question.approvers) {
    const values = review?.message ? { detail: review.message } : undefined
    return policyDenial('It needs approval, and this run has no approver.', values)
  }
  const denials = run.denialsOf(draft)
  if (denials >= MAX_DENIALS) {
    const code = 'The user already denied this same call {times} times. Do not send it again.'
    return policyDenial(code, { times: `${denials}` })
  }
  const timeoutMs = question.approvers
    ? deadlineMs(run.options.timeoutMs ?? settings.approverTimeoutMs)
    : draft.timeoutMs
  return {
    ...draft,
    ...question,
    // A filtered array keeps room for 17 items, for as long as the call waits.
    choices: [...question.choices],
    approversKey: review?.approvers ? undefined : settings.policyOf(draft.toolName).approversKey,
    timeoutMs,
    expiresAt: timeoutMs && Date.now() + timeoutMs,
    message: review?.message ?? draft.message,
    repeat: denials > 0 || undefined,
    editable: draft.editable && !question.approvers,
  }
}

/** Stores a new record on these terms, with its wait readied first. */
function storeNew(
  { run, draft, wait }: Arrival,
  judged: Verdict | StoredApproval,
  terms: Terms,
): Awaitable<{ record: StoredApproval; result: WriteResult }> {
  const { ledger } = run.context
  const ready =
    'phase' in judged ? andThen(wait?.prepare(judged), () => judged) : ledger.judged(draft, judged)
  return andThen(ready, (record) =>
    andThen(ledger.move(undefined, record, terms), (result) => ({ record, result })),
  )
}

/** Stores a call with policy applied, or resolves with a verdict that depends on no rule. */
async function register(arrival: Arrival): Promise<StoredApproval | Verdict> {
  const { run, call, draft, wait } = arrival
  const { context } = run
  const { ledger, settings } = context
  const matched = patternFor(settings, draft)
  const facts = { ask: call.ask, remember: call.remember, confirm: run.options.confirm, matched }
  let reviewing: Promise<Review | undefined> | undefined
  let room = assumedRoom(settings.limits, draft)
  let attempts = MAX_ATTEMPTS
  let hasCheckedHolds = false
  for (let attempt = 0; attempt < attempts; attempt++) {
    const ending = run.endingOf(call.signal)
    if (ending) return ending
    const read = await run.lines.rules.join(ledger.rules(draft))
    const { rules, revision } = read
    const block = findBlock(settings, draft, rules, matched)
    if (block) return block
    if (settings.review && !run.aborted) reviewing ??= reviewInRun(arrival)
    const review = reviewing && (await reviewing)
    const ruling = run.endingOf(call.signal) ?? applyPolicy(settings, draft, facts, rules, review)
    if (!hasCheckedHolds && 'choices' in ruling && ruling.picks?.missed?.times === 0) {
      hasCheckedHolds = true
      if (await freeLapsedUses(context, draft.user, rules)) continue
    }
    const judged = 'status' in ruling ? ruling : askingRecord(arrival, ruling, review)
    const hold = 'status' in judged ? holdUse(draft, judged, read) : undefined
    if (hold) attempts = COUNTED_ATTEMPTS
    if (wait) wait.rules = hold ? undefined : read
    // By the revision, a rule saved meanwhile either shows up here, or finds this call pending.
    const terms = hold ?? { revision, maxPending: 'status' in judged ? undefined : room }
    const { record, result } = await run.lines.write.join(storeNew(arrival, judged, terms))
    if (result === 'ok') return record
    if (result !== 'full') continue
    if (room < settings.limits.pendingPerUser) room = await measuredRoom(context, record)
    else if (!(await endLapsedCalls(context, draft.user))) {
      throw pastLimit('Too many calls are waiting:', settings.limits, 'pendingPerUser')
    }
  }
  return policyDenial(KEPT_CHANGING)
}

/** Snapshots a call, applies policy and stores the record. Whatever goes wrong is a refusal. */
export async function admit(arrival: Arrival): Promise<StoredApproval> {
  const { run, call, draft } = arrival
  const { ledger, settings, lifetime } = run.context
  let verdict: Verdict
  let storable = !lifetime.closed
  try {
    checkCall(call, settings.limits)
    declareCall(settings, call, draft)
    draft.args = snapshot(call.args, settings.limits)
    draft.summary = summaryOf(settings, draft, draft.args)
    draft.argsDigest = digestOf(draft.args)
    const result = isHidden(run.options, draft.toolName) ? HIDDEN : await register(arrival)
    if ('phase' in result) return result
    verdict = result
  } catch (error) {
    verdict = denialFor(settings.mask('gate', error))
    if (error instanceof StoreError) {
      storable = false
      // A write that timed out may still land, and must not leave a call that could be used.
      abandonLater(run.context, draft, verdict)
    }
  }
  let record: StoredApproval = { ...draft, phase: 'closed', verdict }
  try {
    if (storable) {
      record = await ledger.judged(draft, verdict)
      await ledger.move(undefined, record)
    }
  } catch {
    // The call is refused either way, and its first cause is the one to tell.
  }
  return record
}
