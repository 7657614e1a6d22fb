import { boundedJson } from '../bounded-json.ts'
import { logFailure, StoreError } from '../errors.ts'
import { closedCopy } from '../ledger/ledger.ts'
import { notRun, notRunNow, whyNotStarted } from '../ledger/messages.ts'
import { denialFor } from '../ledger/verdicts.ts'
import type { GateContext } from '../runtime/context.ts'
import { throughOutage } from '../runtime/outage.ts'
import type { Settings } from '../settings.ts'
import type { StoredApproval } from '../stores/contract.ts'
import type { ConsumeResult, ToolResult } from '../types.ts'
import { abandonLater, withdrawStarted } from './ending.ts'
import { type AllowedCall, findEnding, spendAllow } from './spend-allow.ts'

/** Runs a tool, whose argument type is forgotten. */
export type Execute<Value> = (args: never, record: StoredApproval) => Value

/** The JSON that a repeat is given, if the result has one that is small enough. */
function keptResult(result: ToolResult, { mask, limits }: Settings): string | undefined {
  try {
    const error = result.status === 'failed' ? mask('tool', result.error).message : undefined
    return boundedJson({ ...result, error }, limits.resultBytes)
  } catch {
    return undefined
  }
}

/** Records how a started call ended, now or once the store is back. Never rejects. */
export async function recordOutcome(
  { ledger, backlog, settings }: GateContext,
  record: StoredApproval,
  result: ToolResult,
): Promise<void> {
  const kept = record.owner ? undefined : keptResult(result, settings)
  const finished = closedCopy(record)
  finished.outcome = result.status
  try {
    const written = await ledger.move('started', kept ? { ...finished, result: kept } : finished)
    if (written !== 'ok') throw new Error('The store no longer has its record.')
  } catch (error) {
    logFailure(`approval ${record.id} ran, but its outcome was not recorded`, error)
    if (error instanceof StoreError) backlog.add(() => ledger.move('started', finished))
  }
}

/** Runs an allowed call, unless it was used before or something now forbids it. Never rejects. */
export async function executeOnce<Value>(
  allowed: AllowedCall,
  execute: Execute<Value>,
): Promise<ConsumeResult<Awaited<Value>>> {
  const { record, run } = allowed
  const { context } = run
  if (record.phase !== 'allowed') return whyNotStarted(record)
  // A person's answer is worth waiting out an outage for. Other calls can be made again.
  const isWorthWaiting = (): boolean =>
    !!record.owner && record.choices.length > 0 && !findEnding(allowed)
  let args: never
  try {
    args = JSON.parse(record.verdict?.edit?.json ?? record.args ?? 'null') as never
    const refused = await throughOutage(
      context.settings.limits,
      () => spendAllow(allowed),
      isWorthWaiting,
    )
    if (refused) return refused
  } catch (thrown) {
    const error = context.settings.mask('gate', thrown)
    // Another request may have used a requested call's allow, or may yet.
    if (!record.owner) return notRunNow(error.why, error.message)
    const verdict = denialFor(error)
    abandonLater(context, record, verdict)
    return notRun(verdict)
  }
  if (!findEnding(allowed)) allowed.onStart?.()
  // Nothing is awaited between this last look and the call.
  const ending = findEnding(allowed)
  if (ending) {
    await withdrawStarted(context, record, ending)
    return notRun(ending)
  }
  let result: ToolResult<Awaited<Value>>
  const leave = context.presence.attend(record.id)
  try {
    result = { status: 'done', value: await execute(args, record) }
  } catch (error) {
    result = { status: 'failed', error }
  }
  if (!record.delegated) await recordOutcome(context, record, result)
  leave()
  return result
}
