import type { ToolCall } from '../../core/types.ts'
import { because } from '../../core/why.ts'
import { notRun, notRunNow, whyNotStarted } from '../ledger/messages.ts'
import { readReceipt } from '../ledger/receipt.ts'
import { digestOf, snapshot } from '../ledger/snapshot.ts'
import { HIDDEN, policyDenial, UNUSED } from '../ledger/verdicts.ts'
import type { GateContext } from '../runtime/context.ts'
import { RunState } from '../runtime/run-state.ts'
import type { StoredApproval } from '../stores/contract.ts'
import type { ConsumeResult, NotRun, RedeemedCall } from '../types.ts'
import { checkKey } from './check-options.ts'
import { refresh } from './ending.ts'
import { executeOnce } from './execute.ts'
import { isHidden } from './policy.ts'

/** The reason for refusing a claimed call that is not the recorded one. */
export const OTHER_CALL = 'The answer is for another tool or other arguments than the approval.'

/** Whether a claimed call is the recorded one, as it was asked or as the person edited it. */
export function isSameCall(
  { settings }: GateContext,
  record: StoredApproval,
  { toolName, server, args }: ToolCall,
): boolean {
  if (toolName !== record.toolName || (server ?? undefined) !== record.server) return false
  const json = snapshot(args, settings.limits)
  if (json === record.args) return true
  const digest = digestOf(json)
  return digest === record.argsDigest || digest === record.verdict?.edit?.digest
}

function failedNow({ settings }: GateContext, thrown: unknown): NotRun {
  const { why, message } = settings.mask('gate', thrown)
  return notRunNow(why, message)
}

/** Runs a requested call if it is the allowed one. A call that is not leaves the record alone. */
export async function consumeCall<Value>(
  run: RunState,
  call: ToolCall & { approvalId: string; signal?: AbortSignal },
  execute: (args: never) => Value,
): Promise<ConsumeResult<Awaited<Value>>> {
  const { context, user, session } = run
  // Left intact, so that a retry can reach another server.
  if (context.lifetime.closed) {
    return { ...notRunNow(because('The server is shutting down.')), status: 'cancelled' }
  }
  run.enter()
  try {
    checkKey('consume', call, ['approvalId', 'toolName', 'server', 'args'])
    const stored = await context.ledger.find({ user, session, approvalId: call.approvalId })
    const record = stored?.phase === 'pending' ? await refresh(context, stored) : stored
    if (!record) return whyNotStarted(record)
    if (!isSameCall(context, record, call)) return notRun(policyDenial(OTHER_CALL))
    run.noteVerdict(record)
    if (record.phase !== 'allowed' || record.owner) return whyNotStarted(record)
    if (isHidden(run.options, record.toolName)) return notRun(HIDDEN)
    return await executeOnce({ run, record, signal: call.signal }, (args) => execute(args))
  } catch (error) {
    return failedNow(context, error)
  } finally {
    run.leave()
  }
}

/** Consumes the approval that a valid receipt names. */
export async function redeemReceipt<Value>(
  context: GateContext,
  receipt: string,
  call: RedeemedCall,
  execute: (args: never) => Value,
): Promise<ConsumeResult<Awaited<Value>>> {
  const { policyVersion } = context.settings
  try {
    const expected = { ...call, policyVersion, status: 'allowed' } as const
    const { claims, expired } = await readReceipt(receipt, expected)
    const run = new RunState(context, { user: claims.sub, session: claims.session })
    // An expired receipt runs nothing, but its record still tells whether it was used in time.
    if (expired) run.abort(UNUSED)
    const { toolName, server, args } = call
    return await consumeCall(run, { toolName, server, args, approvalId: claims.jti }, execute)
  } catch (error) {
    return failedNow(context, error)
  }
}
