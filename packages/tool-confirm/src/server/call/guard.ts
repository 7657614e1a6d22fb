import type { GateFrame } from '../../protocol/wire.ts'
import { messageOf } from '../../core/values.ts'
import { decisionFrame, endFrame, startFrame } from '../ledger/frames.ts'
import { notRun } from '../ledger/messages.ts'
import type { GateContext } from '../runtime/context.ts'
import type { RunState } from '../runtime/run-state.ts'
import type { StoredApproval } from '../stores/contract.ts'
import type { CallRequest, GuardResult, NotRun, Permit } from '../types.ts'
import { type Admission, admit } from './admit.ts'
import { type Execute, executeOnce, recordOutcome, withdrawStarted } from './execute.ts'
import { newRecord } from './new-record.ts'
import { ABORTED } from '../ledger/verdicts.ts'
import { Wait } from './wait.ts'

/** A call that has a verdict, and how it went on. */
interface Passage<Value> {
  record: StoredApproval
  result: GuardResult<Value>
}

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

/** Records a call and, if it asks, waits. Resolves with the record once that has a verdict. */
async function awaitVerdict(
  context: GateContext,
  run: RunState,
  call: CallRequest,
  draft: StoredApproval,
): Promise<Admission> {
  const wait = new Wait(context, run, call.signal)
  const prepareWait = wait.prepare.bind(wait)
  const { record, rules } = await admit(context, { run, call, draft, prepareWait })
  const decided = record.verdict ? record : wait.until(record)
  if (run.options.emit) emitFrame(run, startFrame(record, draft.args), wait)
  const judged = await decided
  wait.release()
  return { record: judged, rules }
}

/** Takes one call through the gate: record it, wait if it asks, run it if allowed. Never rejects. */
async function passGate<Value>(
  context: GateContext,
  run: RunState,
  call: CallRequest,
  execute: Execute<Value>,
  delegated?: true,
): Promise<Passage<Awaited<Value>>> {
  const { presence, settings } = context
  const draft = newRecord(context, run, call)
  draft.owner = { gate: presence.gate, run: run.id }
  if (delegated) draft.delegated = true
  run.enter()
  presence.hold(draft.id, run)
  try {
    const { record, rules } = await awaitVerdict(context, run, call, draft)
    const verdict = record.verdict ?? ABORTED
    run.noteVerdict(record)
    if (verdict.stop) run.abort(verdict)
    // An allow is announced only once it is known whether the tool starts.
    let unsent = run.options.emit && decisionFrame(record.id, verdict)
    const onStart = (): void => {
      if (unsent) emitFrame(run, delegated ? unsent : { ...unsent, outcome: 'started' })
      unsent = undefined
    }
    const ended =
      verdict.status === 'allowed'
        ? await executeOnce(context, { run, record, rules, signal: call.signal, onStart }, execute)
        : notRun(verdict)
    if (unsent) emitFrame(run, unsent)
    // Only this call starts its record, so any other start is a store that lost its data.
    const result: GuardResult<Awaited<Value>> =
      ended.status === 'already-ran' ? { status: 'denied', message: ended.message } : ended
    const isHandedOver = delegated && result.status === 'done'
    if (run.options.emit && !isHandedOver) emitFrame(run, endFrame(record, result, settings.limits))
    return { record, result }
  } finally {
    presence.letGo(draft.id)
    run.leave()
  }
}

/** Runs a tool if, and once, it is allowed. Never rejects. */
export async function guardCall<Value>(
  context: GateContext,
  run: RunState,
  call: CallRequest,
  execute: Execute<Value>,
): Promise<GuardResult<Awaited<Value>>> {
  return (await passGate(context, run, call, execute)).result
}

/** Uses an allow up for a tool that someone else will run. Never rejects. */
export async function authorizeCall(
  context: GateContext,
  run: RunState,
  call: CallRequest,
): Promise<Permit | NotRun> {
  const { record, result } = await passGate(context, run, call, (args: unknown) => ({ args }), true)
  if (result.status === 'failed') throw result.error
  if (result.status !== 'done') return result
  let concluded = false

  async function conclude(ending: GuardResult, store: () => Promise<void>): Promise<void> {
    if (concluded) return
    concluded = true
    emitFrame(run, endFrame(record, ending, context.settings.limits))
    run.enter()
    await store()
    run.leave()
  }

  return {
    status: 'allowed',
    approvalId: record.id,
    args: result.value.args,
    edited: record.verdict?.edit !== undefined,
    finish: (ending) => conclude(ending, () => recordOutcome(context, record, ending)),
    withdraw(reason) {
      const verdict = { ...ABORTED, reason }
      return conclude(notRun(verdict), () => withdrawStarted(context, record, verdict))
    },
  }
}
