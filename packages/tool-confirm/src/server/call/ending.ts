// The one place that marks runs as stopped, cancels waiting calls and withdraws allows.
import { because, type Why } from '../../core/why.ts'
import { logFailure, StoreError } from '../errors.ts'
import { withApprovers } from '../ledger/approvers.ts'
import { closedCopy, type Terms } from '../ledger/ledger.ts'
import { EXPIRED, ORPHANED, STOPPED, UNLISTED, UNUSED } from '../ledger/verdicts.ts'
import { type Answered, isOverdue } from '../ledger/views.ts'
import type { GateContext } from '../runtime/context.ts'
import { LEASE_MS } from '../runtime/presence.ts'
import type { RunKey, StoredApproval, Verdict } from '../stores/contract.ts'
import type { ApprovalKey } from '../types.ts'
import { releaseUse } from './count.ts'

/** Decides a pending record. Resolves with nothing if another decision, or Stop, came first. */
export async function decidePending(
  context: GateContext,
  record: StoredApproval,
  verdict: Verdict,
  terms?: Terms,
): Promise<StoredApproval | undefined> {
  const decided = await context.ledger.judged(record, verdict)
  const result = await context.ledger.move('pending', decided, terms)
  if (result === 'stopped') await decidePending(context, record, STOPPED)
  return result === 'ok' ? decided : undefined
}

/** Ends a pending record. Resolves with whichever verdict won. */
export async function endPending(
  context: GateContext,
  record: StoredApproval,
  verdict: Verdict,
): Promise<StoredApproval | undefined> {
  return (await decidePending(context, record, verdict)) ?? context.ledger.get(record)
}

/** Closes an allowed call unrun, with its first verdict kept. Resolves with whether it was as given. */
export async function withdraw(
  context: GateContext,
  record: StoredApproval,
  verdict: Verdict,
): Promise<boolean> {
  const closed = { ...closedCopy(record), withdrawn: verdict }
  if ((await context.ledger.move(record.phase, closed)) !== 'ok') return false
  await releaseUse(context, record).catch((error) => logFailure('a held use was not freed', error))
  return true
}

/** Records that a call which this process started was never run. Never rejects. */
export async function withdrawStarted(
  context: GateContext,
  record: StoredApproval,
  verdict: Verdict,
): Promise<void> {
  const started: StoredApproval = { ...record, phase: 'started' }
  await withdraw(context, started, verdict).catch(() => abandonLater(context, started, verdict))
}

/**
 * Closes the record of a call that this process gave up unrun, once the store can be reached. It may
 * have moved on meanwhile, by someone's answer or by a write whose reply was lost.
 */
export function abandonLater(
  context: GateContext,
  { user, id, owner, phase }: StoredApproval,
  verdict: Verdict,
): void {
  // Anyone can start a requested call, and that start must stand.
  const isOwnStart = owner !== undefined || phase === 'started'
  context.backlog.add(async () => {
    const stored = await context.ledger.get({ user, id })
    const record = stored?.phase === 'pending' ? await endPending(context, stored, verdict) : stored
    if (record?.phase === 'allowed' || (record?.phase === 'started' && isOwnStart)) {
      await withdraw(context, record, verdict)
    }
  })
}

/** Why an allow that nobody has used can no longer be used, if that is so. */
async function findLapse(
  { ledger, presence }: GateContext,
  record: StoredApproval,
): Promise<Verdict | undefined> {
  if (!record.owner && isOverdue(record)) return UNUSED
  if (await ledger.isStopped(record)) return STOPPED
  // A call that never had to wait took no lease.
  const couldLackLease = Date.now() - record.createdAt < LEASE_MS
  return couldLackLease || (await presence.isAwaited(record)) ? undefined : ORPHANED
}

/** Brings a record up to date: no timer ends a call that no process holds, so its next reader does. */
export async function refresh(
  context: GateContext,
  record: StoredApproval | undefined,
): Promise<StoredApproval | undefined> {
  if (record?.phase === 'allowed') {
    const lapse = await findLapse(context, record)
    if (!lapse) return record
    await withdraw(context, record, lapse)
    return context.ledger.get(record)
  }
  if (record?.phase === 'started') {
    // Not stored: a process that has only stalled may yet write the outcome.
    return (await context.presence.isAttended(record)) ? record : { ...record, unattended: true }
  }
  if (record?.phase !== 'pending') return record
  if (isOverdue(record)) return endPending(context, record, EXPIRED)
  if (!(await context.presence.isAwaited(record))) return endPending(context, record, ORPHANED)
  return withApprovers(context.settings, record) ?? endPending(context, record, UNLISTED)
}

/** Marks a run as stopped and cancels its waiting calls. `local` are those that wait here. */
async function storeStop(
  context: GateContext,
  run: RunKey,
  local: StoredApproval[] = [],
): Promise<string[]> {
  const { ledger, lifetime } = context
  const { user, session, scope } = run
  // In this order, a new call is either refused by the mark or found in the list.
  await ledger.use((store) => store.stopRun(run, lifetime.longestAllowMs))
  const listed = await ledger.use((store) => store.pending(user, undefined, { session }))
  const waiting = new Map(local.map((record) => [record.id, record]))
  for (const record of listed) {
    if (record.session === session && record.scope === scope) waiting.set(record.id, record)
  }
  const ended = await Promise.all(
    Array.from(waiting.values(), (record) => endPending(context, record, STOPPED)),
  )
  return ended.flatMap((record) => (record?.verdict?.stop ? record.id : []))
}

/** Stop, for a run: ends it here at once, and in every other process through the store. */
export async function stopRun(context: GateContext, run: RunKey): Promise<{ cancelled: string[] }> {
  try {
    return { cancelled: await storeStop(context, run, context.lifetime.stop(run)) }
  } catch (error) {
    if (error instanceof StoreError) context.backlog.add(() => storeStop(context, run))
    throw error
  }
}

async function cancelStored(context: GateContext, key: ApprovalKey, why: Why): Promise<Answered> {
  const { ledger, lifetime, presence } = context
  const record = await refresh(context, await ledger.find(key))
  const cancelled =
    record?.phase === 'pending' && (await decidePending(context, record, { ...STOPPED, why }))
  if (cancelled) return { resolved: true, record: cancelled }
  // Too late for this call, but the person still wants the turn to end.
  const runId = record?.owner?.gate === presence.gate && record.owner.run
  for (const run of lifetime.busy) if (run.id === runId) run.abort(STOPPED)
  return { resolved: false, record: record && (await refresh(context, await ledger.get(record))) }
}

/** Stop, for a call: cancels it if it waits, and ends the run in which `guard` holds it. */
export async function stopCall(
  context: GateContext,
  key: ApprovalKey,
  why = because('It was withdrawn.'),
): Promise<Answered> {
  try {
    return await cancelStored(context, key, why)
  } catch (error) {
    if (error instanceof StoreError) {
      const run = context.lifetime.held.get(key.approvalId)
      if (run?.user === key.user && run.session === key.session) run.abort(STOPPED)
      else context.backlog.add(() => cancelStored(context, key, why))
    }
    throw error
  }
}
