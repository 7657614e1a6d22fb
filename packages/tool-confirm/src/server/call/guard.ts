import type { GateFrame } from '../../protocol/wire.ts'
import { logFailure } from '../errors.ts'
import { decisionFrame, endFrame, startFrame } from '../ledger/frames.ts'
import { notRun } from '../ledger/messages.ts'
import { ABORTED, cancellation, RETRACTED, STOPPED } from '../ledger/verdicts.ts'
import type { RunState } from '../runtime/run-state.ts'
import type { StoredApproval } from '../stores/contract.ts'
import type { CallRequest, GuardResult, NotRun, Permit } from '../types.ts'
import { admit, type Arrival } from './admit.ts'
import { withdrawStarted } from './ending.ts'
import { type Execute, executeOnce, recordOutcome } from './execute.ts'
import { newRecord } from './new-record.ts'
import { Wait } from './wait.ts'

/** Hands a frame to the host. If that fails while the call waits, nobody could answer it. */
function emitFrame({ context, options }: RunState, frame: GateFrame, wait?: Wait): void {
  const failed = (error: unknown): void => {
    const { why } = context.settings.mask('emit', error)
    wait?.interrupt(cancellation(why))
  }
  try {
    const sent = options.emit?.(frame)
    if (sent) Promise.resolve(sent).catch(failed)
  } catch (error) {
    failed(error)
  }
}

/** Records a call, begins its wait and shows it. Never rejects. */
async function showCall(arrival: Required<Arrival>): Promise<void> {
  const { run, draft, wait } = arrival
  const record = await admit(arrival)
  wait.begin(record)
  if (run.options.emit) emitFrame(run, startFrame(record, draft.args), wait)
}

/** Runs a call that has its verdict if that allows it, and sends its last frames. Never rejects. */
async function concludeCall<Value>(
  wait: Wait,
  record: StoredApproval,
  execute: Execute<Value>,
): Promise<GuardResult<Awaited<Value>>> {
  const { run, rules, signal } = wait
  const { verdict = ABORTED, delegated } = record
  try {
    wait.release()
    run.noteVerdict(record)
    if (verdict.stop) run.abort(STOPPED)
    // An allow is announced only once it is known whether the tool starts.
    let unsent = run.options.emit && decisionFrame(record.id, verdict)
    const onStart = (): void => {
      if (unsent && !delegated) unsent.outcome = 'started'
      if (unsent) emitFrame(run, unsent)
      unsent = undefined
    }
    const ended =
      verdict.status === 'allowed'
        ? await executeOnce({ run, record, rules, signal, onStart }, execute)
        : notRun(verdict)
    if (unsent) emitFrame(run, unsent)
    // Only this call starts its record, so any other start is a store that lost its data.
    const result: GuardResult<Awaited<Value>> =
      ended.status === 'already-ran' ? { status: 'denied', message: ended.message } : ended
    if (run.options.emit && !(delegated && result.status === 'done')) {
      emitFrame(run, endFrame(record, result, run.context.settings))
    }
    return result
  } finally {
    run.context.lifetime.held.delete(record.id)
    run.leave()
  }
}

/**
 * Takes one call through the gate: record it, wait if it asks, run it if allowed. With `delegated`,
 * someone else runs the tool, and `execute` only hands it over. Never rejects.
 */
export function guardCall<Value>(
  run: RunState,
  call: CallRequest,
  execute: Execute<Value>,
  delegated?: true,
): Promise<GuardResult<Awaited<Value>>> {
  const { presence, lifetime } = run.context
  const draft = newRecord(run, call)
  draft.owner = { gate: presence.gate, run: run.id }
  draft.delegated = delegated
  const wait = new Wait(run, call.signal)
  run.enter()
  lifetime.held.set(draft.id, run)
  void showCall({ run, call, draft, wait })
  // An `await` here would keep the draft and the host's own arguments for as long as the call waits.
  return wait.decided.then((record) => concludeCall(wait, record, execute))
}

function permitFor(run: RunState, record: StoredApproval, args: unknown): Permit {
  const { context } = run
  let concluded = false

  async function conclude(ending: GuardResult, store: () => Promise<void>): Promise<void> {
    if (concluded) return
    concluded = true
    if (run.options.emit) emitFrame(run, endFrame(record, ending, context.settings))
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
export async function authorizeCall(run: RunState, call: CallRequest): Promise<Permit | NotRun> {
  const result = await guardCall(run, call, (args, record) => permitFor(run, record, args), true)
  if (result.status === 'failed') throw result.error
  return result.status === 'done' ? result.value : result
}
