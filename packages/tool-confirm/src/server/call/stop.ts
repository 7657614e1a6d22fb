import { isText } from '../../core/values.ts'
import { StoreError, UnsupportedError } from '../errors.ts'
import { endPending, findApproval } from './lookup.ts'
import { checkRunNames } from './check-options.ts'
import type { GateContext } from '../runtime/context.ts'
import type { RunKey, StoredApproval } from '../stores/contract.ts'
import type { ApprovalKey } from '../types.ts'
import type { Answered } from '../ledger/views.ts'
import { STOPPED } from '../ledger/verdicts.ts'

/** How many of the user's newest events are searched for a stopped run's allows. */
const RECENT_EVENTS = 100

/**
 * Withdraws a stopped run's unused allows in their own records, because a gate of the first release
 * does not read the mark. Stores list only waiting calls, so the log is where to find them.
 */
async function withdrawUnused(
  context: GateContext,
  { user, session, scope }: RunKey,
): Promise<void> {
  const { events } = await context.ledger.use((store) => store.audit(user, RECENT_EVENTS))
  const ofRun = events.filter((event) => event.session === session && event.scope === scope)
  const used = new Set(
    ofRun.filter(({ type }) => type === 'execution_started').map(({ approvalId }) => approvalId),
  )
  const unused = ofRun.filter(
    ({ status, approvalId }) => status === 'allowed' && !used.has(approvalId),
  )
  await Promise.all(
    unused.map(({ approvalId }) => findApproval(context, { user, session, approvalId })),
  )
}

/** Marks a run as stopped and cancels its waiting calls. `local` are those that wait here. */
async function storeStop(
  context: GateContext,
  run: RunKey,
  local: StoredApproval[] = [],
): Promise<string[]> {
  const { user, session, scope } = run
  const { timeoutMs } = context.settings
  // The mark must outlast the run's allows. One with no deadline is itself kept only for retention.
  const extraMs = timeoutMs < 1e15 ? Math.ceil(timeoutMs) : 0
  // In this order, a new call is either refused by the mark or found in the list.
  await context.ledger.use((store) => store.stopRun?.(run, extraMs))
  const listed = await context.ledger.use((store) => store.pending(user, undefined, { session }))
  const waiting = new Map(local.map((record) => [record.id, record]))
  for (const record of listed) {
    if (record.session === session && record.scope === scope) waiting.set(record.id, record)
  }
  const ended = await Promise.all(
    Array.from(waiting.values(), (record) => endPending(context, record, STOPPED)),
  )
  await withdrawUnused(context, run)
  return ended.flatMap((record) => (record?.verdict?.stop ? record.id : []))
}

/** Stop, for a run: ends it here at once, and in every other process through the store. */
export async function stopRun(
  context: GateContext,
  { user, session, scope }: RunKey,
): Promise<{ cancelled: string[] }> {
  const run = { user, session, scope }
  if (!isText(user) || !isText(session) || !isText(scope)) {
    throw new TypeError('gate.stop: user, session and scope must be non-empty strings.')
  }
  checkRunNames(run, context.settings.limits)
  const local = context.lifetime.stop(run)
  let cancelled: string[]
  try {
    cancelled = await storeStop(context, run, local)
  } catch (error) {
    if (error instanceof StoreError) stopLater(context, run)
    throw error
  }
  if (context.ledger.has('stopRun')) return { cancelled }
  throw new UnsupportedError('Stop for a run in any process', 'stopRun, isStopped and watchRun')
}

function stopLater(context: GateContext, run: RunKey): void {
  context.backlog.add(() => storeStop(context, run))
}

async function cancelStored(context: GateContext, key: ApprovalKey): Promise<Answered> {
  const record = await findApproval(context, key)
  if (!record) return { resolved: false }
  const cancelled = record.phase === 'pending' && (await context.ledger.decide(record, STOPPED))
  if (cancelled) return { resolved: true, record: cancelled }
  // Too late for this call, but the person still wants the turn to end.
  if (record.owner?.gate === context.presence.gate) {
    context.streams.get(record.owner.run)?.abort(STOPPED)
  }
  return { resolved: false, record: await findApproval(context, key) }
}

/** Stop, for a call: cancels it if it waits, and ends the run that it belongs to. */
export async function stopCall(context: GateContext, key: ApprovalKey): Promise<Answered> {
  try {
    return await cancelStored(context, key)
  } catch (error) {
    if (error instanceof StoreError) {
      const { user, session, approvalId } = key
      const run = context.presence.runOf(approvalId)
      if (run?.user === user && run.session === session) run.abort(STOPPED)
      else context.backlog.add(() => cancelStored(context, { user, session, approvalId }))
    }
    throw error
  }
}
