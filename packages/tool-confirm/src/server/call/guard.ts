import type { GateFrame } from '../../protocol/wire.ts'
import { logFailure } from '../errors.ts'
import { decisionFrame, endFrame, startFrame } from '../ledger/frames.ts'
import { notRun } from '../ledger/messages.ts'
import { ABORTED, cancellation, RETRACTED, STOPPED } from '../ledger/verdicts.ts'
import type { GateContext } from '../runtime/context.ts'
import type { RunState } from '../runtime/run-state.ts'
import type { StoredApproval } from '../stores/contract.ts'
import type { CallRequest, GuardResult, NotRun, Permit } from '../types.ts'
import { admit, type Arrival } from './admit.ts'
import { withdrawStarted } from './ending.ts'
import { type Execute, executeOnce, recordOutcome } from './execute.ts'
import { newRecord } from './new-record.ts'
import { Wait } from './wait.ts'

/** Hands a frame to the host. If that fails while the call waits, nobody could answer it. */
function emitFrame({ settings }: GateContext, run: RunState, frame: GateFrame, wait?: Wait): void {
  const failed = (error: unknown): void => {
    const { why } = settings.mask('emit', error)
    wait?.interrupt(cancellation(why))
  }
  try {
    const sent = run.options.emit?.(frame)
    if (sent) Promise.resolve(sent).catch(failed)
  } catch (error) {
    failed(error)
  }
}

/** Records a call, begins its wait and shows it. Never rejects. */
async function showCall(context: GateContext, arrival: Required<Arrival>): Promise<void> {
  const { run, draft, wait } = arrival
  const record = await admit(context, arrival)
  wait.begin(record)
  if (run.options.emit) emitFrame(context, run, startFrame(record, draft.args), wait)
}

/** Runs a call that has its verdict if that allows it, and sends its last frames. Never rejects. */
async function concludeCall<Value>(
  context: GateContext,
  { run, rules, signal }: Wait,
  record: StoredApproval,
  execute: Execute<Value>,
): Promise<GuardResult<Awaited<Value>>> {
  const { verdict = ABORTED, delegated } = record
  run.noteVerdict(record)
  if (verdict.stop) run.abort(STOPPED)
  // An allow is announced only once it is known whether the tool starts.
  let unsent = run.options.emit && decisionFrame(record.id, verdict)
  const onStart = (): void => {
    if (unsent && !delegated) unsent.outcome = 'started'
    if (unsent) emitFrame(context, run, unsent)
    unsent = undefined
  }
  const ended =
    verdict.status === 'allowed'
      ? await executeOnce(context, { run, record, rules, signal, onStart }, execute)
      : notRun(verdict)
  if (unsent) emitFrame(context, run, unsent)
  // Only this call starts its record, so any other start is a store that lost its data.
  const result: GuardResult<Awaited<Value>> =
    ended.status === 'already-ran' ? { status: 'denied', message: ended.message } : ended
  if (run.options.emit && !(delegated && result.status === 'done')) {
    emitFrame(context, run, endFrame(record, result, context.settings))
  }
  return result
}

/**
 * Takes one call through the gate: record it, wait if it asks, run it if allowed. With `onHandOver`,
 * someone else runs the tool, and `execute` only takes its arguments. Never rejects.
 */
export function guardCall<Value>(
  context: GateContext,
  run: RunState,
  call: CallRequest,
  execute: Execute<Value>,
  onHandOver?: (record: StoredApproval) => void,
): Promise<GuardResult<Awaited<Value>>> {
  const draft = newRecord(context, run, call)
  draft.owner = { gate: context.presence.gate, run: run.id }
  if (onHandOver) draft.delegated = true
  const wait = new Wait(context, run, call.signal)
  run.enter()
  context.presence.held.set(draft.id, run)
  void showCall(context, { run, call, draft, wait })
  // An `await` here would keep the draft and the host's own arguments for as long as the call waits.
  return wait.decided.then(async (record) => {
    try {
      wait.release()
      onHandOver?.(record)
      return await concludeCall(context, wait, record, execute)
    } finally {
      context.presence.held.delete(record.id)
      run.leave()
    }
  })
}

function permitFor(
  context: GateContext,
  run: RunState,
  record: StoredApproval,
  args: unknown,
): Permit {
  let concluded = false

  async function conclude(ending: GuardResult, store: () => Promise<void>): Promise<void> {
    if (concluded) return
    concluded = true
    if (run.options.emit) emitFrame(context, run, endFrame(record, ending, context.settings))
    run.enter()
    await store()
    run.leave()
  }

  return {
    status: 'allowed',
    approvalId: record.id,
    args,
    edited: record.verdict?.edit !== undefined,
    async finish(ending) {
      if (ending?.status !== 'done' && ending?.status !== 'failed') {
        return logFailure('permit.finish was ignored', "status must be 'done' or 'failed'")
      }
      return conclude(ending, () => recordOutcome(context, record, ending))
    },
    withdraw(reason, why) {
      const verdict = reason ? { ...RETRACTED, reason, why } : RETRACTED
      return conclude(notRun(verdict), () => withdrawStarted(context, record, verdict))
    },
  }
}

/** Uses an allow up for a tool that someone else will run. Never rejects. */
export async function authorizeCall(
  context: GateContext,
  run: RunState,
  call: CallRequest,
): Promise<Permit | NotRun> {
  let record: StoredApproval
  const takeArgs = (args: unknown): Permit => permitFor(context, run, record, args)
  const result = await guardCall(context, run, call, takeArgs, (decided) => (record = decided))
  if (result.status === 'failed') throw result.error
  return result.status === 'done' ? result.value : result
}
