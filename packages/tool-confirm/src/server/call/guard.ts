import { messageOf } from '../../core/values.ts'
import type { GateFrame } from '../../core/protocol/wire.ts'
import { admit } from './admit.ts'
import type { GateContext } from '../runtime/context.ts'
import { type Execute, executeOnce } from './execute.ts'
import { ABORTED } from './policy.ts'
import type { RunState } from '../runtime/run-state.ts'
import type { RuleSet, StoredApproval } from '../stores/contract.ts'
import type { CallRequest, GuardResult } from '../types.ts'
import { decisionFrame, endFrame, notRun, startFrame } from '../ledger/views.ts'
import { Wait } from './wait.ts'

/** Hands a frame to the host. If that fails while the call waits, nobody could answer it. */
function emitFrame(run: RunState, frame: GateFrame, wait?: Wait): void {
  const failed = (error: unknown): void => {
    wait?.interrupt({ ...ABORTED, reason: `The request could not be shown: ${messageOf(error)}` })
  }
  try {
    const sent = run.options.emit?.(frame)
    if (sent) Promise.resolve(sent).catch(failed)
  } catch (error) {
    failed(error)
  }
}

async function conclude<Value>(
  context: GateContext,
  run: RunState,
  record: StoredApproval,
  execute: Execute<Value>,
  rules?: RuleSet,
): Promise<GuardResult<Awaited<Value>>> {
  const verdict = record.verdict ?? ABORTED
  run.noteVerdict(record)
  emitFrame(run, decisionFrame(record.id, verdict))
  if (verdict.stop) run.abort()
  if (verdict.status !== 'allowed') return notRun(verdict)
  const result = await executeOnce(context, run, record, execute, rules)
  // Nothing else can start this record, so a start on it is this call's own, resent by a client.
  return result.status === 'already-ran' ? { status: 'denied', message: result.message } : result
}

/** Takes one call through the gate: record it, wait if it asks, run it if allowed. Never rejects. */
export async function guardCall<Value>(
  context: GateContext,
  run: RunState,
  call: CallRequest,
  execute: Execute<Value>,
): Promise<GuardResult<Awaited<Value>>> {
  const wait = new Wait(context, run)
  run.enter()
  try {
    const { record, args, rules } = await admit(context, run, call, (next) => wait.prepare(next))
    const decided = record.verdict ? record : wait.until(record)
    emitFrame(run, startFrame(record, args), wait)
    const judged = await decided
    wait.release()
    const result = await conclude(context, run, judged, execute, rules)
    if (run.options.emit) emitFrame(run, endFrame(judged, result))
    return result
  } finally {
    run.leave()
  }
}
