import type { Tool, ToolExecutionOptions } from 'ai'
import type { ConsumeResult, GateRun } from '../types.ts'
import { asTool } from './nesting.ts'
import { ToolFailure } from './tool-failure.ts'
import { toolValue } from './tool-input.ts'
import { consumeUnrun, isUnderWay, lookUp, type Ticket, type Turn } from './turn.ts'

/** What the model is told about a streaming tool that Stop cut short. */
export const CUT_SHORT = 'The tool was stopped before its final result, so it may have run in part.'

class CutShort extends Error {}

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return value != null && Symbol.asyncIterator in Object(value)
}

/**
 * The run in which to use a ticket's allow. It listens for Stop only while that tool runs. A second
 * person's allow outlives the request that uses it, so only Stop on its own turn takes it back.
 */
function runFor({ gate, who, isOvertaken }: Turn, { state }: Ticket): GateRun {
  if (state.approvers) return gate.openRun({ ...who, scope: state.scope, signal: undefined })
  return gate.openRun(isOvertaken ? { ...who, signal: AbortSignal.abort() } : who)
}

/** The output for the model. A call with none throws, so that `toModelOutput` never sees a refusal. */
async function outputFor(turn: Turn, ticket: Ticket, ending: ConsumeResult): Promise<unknown> {
  const { call, state } = ticket
  if (ending.status === 'done') return ending.value
  if (ending.status === 'failed') {
    if (ending.error instanceof CutShort) throw ending.error
    // The page is told what a repeat would be: the error as the gate has masked it.
    const again = await consumeUnrun(turn, state.approvalId, call)
    const kept = again.status === 'already-ran' ? again.result : undefined
    const shown = kept?.status === 'failed' ? kept.error : 'The tool failed.'
    turn.masks.set(ending.error, shown)
    ticket.failure = new ToolFailure(shown, { cause: ending.error })
    throw ending.error
  }
  const recorded = ending.status === 'already-ran' ? ending.result : undefined
  ticket.isTaken = ending.status === 'already-ran' && isUnderWay(state)
  if (recorded?.status === 'done') return recorded.value
  ticket.state = (await lookUp(turn, state.approvalId).catch(() => undefined)) ?? state
  ticket.standsIn = true
  throw new Error(recorded ? `${ending.message} ${recorded.error}` : ending.message)
}

/** Runs a tool by using up a ticket's allow, once the calls before it have started. */
export async function runTicket(
  turn: Turn,
  ticket: Ticket,
  tool: Tool,
  options: ToolExecutionOptions<never>,
  onProgress?: (output: unknown) => void,
): Promise<unknown> {
  const { status, message, approvalId, approvers } = ticket.state
  // Version 6 can deny a new call in no other way.
  if (status !== 'allowed') throw new Error(message)
  const previous = turn.lastStart
  let started!: () => void
  turn.lastStart = new Promise((resolve) => (started = resolve))
  await previous
  const run = runFor(turn, ticket)

  async function runTool(args: unknown): Promise<unknown> {
    const ofRequest = approvers ? undefined : options.abortSignal
    const abortSignal = AbortSignal.any([run.signal, ofRequest ?? run.signal])
    const output: unknown = tool.execute!(await toolValue(tool, args), { ...options, abortSignal })
    // A generator's body begins with the loop below, before the next call can get to its own.
    started()
    if (!isAsyncIterable(output)) return output
    ticket.streams = true
    let last: unknown
    for await (last of output) onProgress?.(last)
    if (abortSignal.aborted) throw new CutShort(CUT_SHORT)
    return last
  }

  const call = { approvalId, toolName: ticket.call.toolName, args: ticket.call.input }
  const ending = await run.consume(call, (args) => asTool(() => runTool(args))).finally(started)
  run.end()
  return outputFor(turn, ticket, ending)
}
