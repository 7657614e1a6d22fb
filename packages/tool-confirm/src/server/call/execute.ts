import { boundedJson } from '../bounded-json.ts'
import { logFailure, StoreError } from '../errors.ts'
import { closedCopy } from '../ledger/ledger.ts'
import { notRun, notRunNow } from '../ledger/messages.ts'
import { denialFor } from '../ledger/verdicts.ts'
import type { GateContext } from '../runtime/context.ts'
import type { Settings } from '../settings.ts'
import type { StoredApproval } from '../stores/contract.ts'
import type { ConsumeResult, ToolResult } from '../types.ts'
import { abandonLater, withdrawStarted } from './ending.ts'
import { type AllowedCall, findEnding, spendAllow } from './spend-allow.ts'

/** A tool, with its argument type forgotten. */
export type Execute<Value> = (args: never) => Value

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
  context: GateContext,
  allowed: AllowedCall,
  execute: Execute<Value>,
): Promise<ConsumeResult<Awaited<Value>>> {
  const { lifetime, presence } = context
  const { record } = allowed
  let args: never
  try {
    args = JSON.parse(record.verdict?.edit?.json ?? record.args ?? 'null') as never
    const refused = await spendAllow(context, allowed)
    if (refused) return refused
  } catch (thrown) {
    const error = context.settings.mask('gate', thrown)
    // Another request may have used a requested call's allow, or may yet.
    if (!record.owner) return notRunNow(error.why, error.message)
    const verdict = denialFor(error)
    abandonLater(context, record, verdict)
    return notRun(verdict)
  }
  if (!findEnding(context, allowed)) allowed.onStart?.()
  // Nothing is awaited between this last look and the call.
  const ending = findEnding(context, allowed)
  if (ending) {
    await withdrawStarted(context, record, ending)
    return notRun(ending)
  }
  let result: ToolResult<Awaited<Value>>
  const leave = presence.attend(record.id)
  lifetime.countExecuting(1)
  try {
    result = { status: 'done', value: await execute(args) }
  } catch (error) {
    result = { status: 'failed', error }
  }
  lifetime.countExecuting(-1)
  if (!record.delegated) await recordOutcome(context, record, result)
  leave()
  return result
}
