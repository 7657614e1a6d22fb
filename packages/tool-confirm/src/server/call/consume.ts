import type { ToolCall } from '../../core/types.ts'
import { messageOf } from '../../core/values.ts'
import type { GateContext } from '../runtime/context.ts'
import { type Execute, executeOnce, whyNotStarted, UNKNOWN } from './execute.ts'
import { findApproval } from '../ledger/lookup.ts'
import { ABORTED, HIDDEN, isHidden, policyDenial } from './policy.ts'
import { verifyReceipt } from '../ledger/receipt.ts'
import { RunState } from '../runtime/run-state.ts'
import { digestOf, snapshot } from './snapshot.ts'
import type { StoredApproval } from '../stores/contract.ts'
import type { ConsumeResult, ReceiptKey } from '../types.ts'
import { notRun } from '../ledger/views.ts'

/** Whether a claimed call is the recorded one, as it was asked or as the person edited it. */
export async function isSameCall(
  { settings }: GateContext,
  record: StoredApproval,
  { toolName, server, args }: ToolCall,
): Promise<boolean> {
  if (toolName !== record.toolName || (server ?? undefined) !== record.server) return false
  const digest = await digestOf(snapshot(args, settings.limits))
  return digest === record.argsDigest || digest === record.verdict?.edit?.digest
}

/** Runs a requested call if it is the allowed one. A call that is not leaves the record alone. */
export async function consumeCall<Value>(
  context: GateContext,
  run: RunState,
  call: ToolCall & { approvalId: string },
  execute: Execute<Value>,
): Promise<ConsumeResult<Awaited<Value>>> {
  const { user, session } = run.options
  // Left intact, so that a retry can reach another server.
  if (context.lifetime.closed) return notRun(ABORTED)
  run.enter()
  try {
    const record = await findApproval(context, { user, session, approvalId: call.approvalId })
    if (!record) return notRun(UNKNOWN)
    if (!(await isSameCall(context, record, call))) {
      return notRun(policyDenial('The approval is for another tool or other arguments.'))
    }
    run.noteVerdict(record)
    if (record.phase !== 'allowed' || record.owner) return whyNotStarted(record)
    if (isHidden(run.options, record.toolName)) return notRun(HIDDEN)
    return await executeOnce(context, run, record, execute)
  } catch (error) {
    return notRun(policyDenial(messageOf(error)))
  } finally {
    run.leave()
  }
}

/** Consumes the approval that a valid receipt names. */
export async function redeemReceipt<Value>(
  context: GateContext,
  receipt: string,
  call: ToolCall & { signers: readonly ReceiptKey[] },
  execute: Execute<Value>,
): Promise<ConsumeResult<Awaited<Value>>> {
  const { policyVersion } = context.settings
  try {
    const claims = await verifyReceipt(receipt, { ...call, policyVersion, status: 'allowed' })
    const run = new RunState(context.lifetime, { user: claims.sub, session: claims.session })
    return await consumeCall(context, run, { ...call, approvalId: claims.jti }, execute)
  } catch (error) {
    return notRun(policyDenial(messageOf(error)))
  }
}
