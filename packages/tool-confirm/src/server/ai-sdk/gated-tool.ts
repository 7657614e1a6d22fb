import type { Tool, ToolExecutionOptions } from 'ai'
import { messageOf } from '../../core/values.ts'
import { overlay } from '../overlay.ts'
import type { ConsumeResult } from '../types.ts'
import { isToolSearch } from './bound-tools.ts'
import { declarationOf } from './declaration.ts'
import { asTool } from './nesting.ts'
import { type Call, isFor, isUnderWay, type Ticket, type Turn } from './ticket.ts'
import { jsonInputSchema, toolValue } from './tool-input.ts'
import { runFor } from './turns.ts'

type Options = ToolExecutionOptions<never>

/** What the model is told about a streaming tool that Stop cut short. */
export const CUT_SHORT = 'The tool was stopped before its final result, so it may have run in part.'

/** Why a tool cannot run behind the gate, if it cannot. */
export function whyUngateable(tool: Tool): string | undefined {
  if (isToolSearch(tool)) return 'the SDK executes it'
  if (tool.execute) return undefined
  // Version 6 does not say who executes a provider's tool.
  const isProviders = tool.type === 'provider' && tool.isProviderExecuted !== false
  return isProviders ? 'the provider executes it' : 'it has no execute function'
}

/** Whether a tool runs on this server, where the gate can hold it back. */
export function canGate(tool: Tool): boolean {
  return !whyUngateable(tool)
}

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return value != null && Symbol.asyncIterator in Object(value)
}

/** The output for the model. A call with none throws, so that `toModelOutput` never sees a refusal. */
async function outputFor(
  { gate, who, masks }: Turn,
  ticket: Ticket,
  ending: ConsumeResult,
): Promise<unknown> {
  if (ending.status === 'done') return ending.value
  if (ending.status === 'failed') {
    // The gate has masked the error for a repeat, which a run that has ended is given too.
    const { toolName, input: args } = ticket.call
    const ended = gate.openRun({ ...who, signal: AbortSignal.abort() })
    const again = await ended.consume({ ...ticket.state, toolName, args }, () => {})
    const kept = again.status === 'already-ran' ? again.result : undefined
    const shown = kept?.status === 'failed' ? kept.error : 'The tool failed.'
    masks.set(ending.error, messageOf(ending.error) === CUT_SHORT ? CUT_SHORT : shown)
    throw ending.error
  }
  const recorded = ending.status === 'already-ran' ? ending.result : undefined
  const { state } = ticket
  ticket.isTaken = ending.status === 'already-ran' && isUnderWay(state)
  if (recorded?.status === 'done') return recorded.value
  if (state.status === 'allowed') {
    const key = { user: who.user, session: who.session, approvalId: state.approvalId }
    ticket.state = (await gate.getApproval(key).catch(() => undefined)) ?? state
    ticket.standsIn = true
  }
  throw new Error(recorded ? `${ending.message} ${recorded.error}` : ending.message)
}

/** A call that came round the approval step, as one made by another tool does, has no one to ask. */
async function ticketOnTheSpot({ gate, run, who, tools }: Turn, call: Call): Promise<Ticket> {
  const { toolName, toolCallId, input: args } = call
  const found = await declarationOf(tools[toolName])
  const state = await run.request({ toolName, toolCallId, args, found })
  if (state.status !== 'pending') return { call, state }
  await gate.cancel({ user: who.user, session: who.session, approvalId: state.approvalId })
  throw new Error(`${toolName} did not run. It needs approval, so it must be called directly.`)
}

/** Uses up a ticket's allow, once the calls before it have started. Never rejects. */
async function consumeInOrder(
  turn: Turn,
  ticket: Ticket,
  tool: Tool,
  options: Options,
  onProgress: (output: unknown) => void,
): Promise<ConsumeResult> {
  const previous = turn.lastStart
  let started!: () => void
  turn.lastStart = new Promise<void>((resolve) => {
    started = resolve
  })
  await previous
  const run = runFor(turn, ticket)

  async function runTool(args: unknown): Promise<unknown> {
    const ofRequest = ticket.state.approvers ? undefined : options.abortSignal
    const abortSignal = AbortSignal.any([run.signal, ofRequest ?? run.signal])
    const output: unknown = tool.execute!(await toolValue(tool, args), { ...options, abortSignal })
    if (!isAsyncIterable(output)) {
      started()
      return output
    }
    ticket.streams = true
    // A generator's body begins with the loop below, before the next call can get to its own.
    started()
    let last: unknown
    for await (last of output) onProgress(last)
    if (abortSignal.aborted) throw new Error(CUT_SHORT)
    return last
  }

  const { toolName, input: args } = ticket.call
  try {
    const call = { approvalId: ticket.state.approvalId, toolName, args }
    return await run.consume(call, (recorded) => asTool(() => runTool(recorded)))
  } finally {
    started()
    run.end()
  }
}

/** The same tool, running only by using up an allow at the gate. */
export function gatedTool(turn: Turn, toolName: string, tool: Tool): Tool {
  // Always a generator: the SDK must know at once whether a tool streams, and the gate comes first.
  async function* execute(input: unknown, options: Options): AsyncGenerator {
    const call = { toolName, toolCallId: options.toolCallId, input }
    const ticket =
      turn.tickets.find((one) => !one.used && one.state.status !== 'pending' && isFor(one, call)) ??
      (await ticketOnTheSpot(turn, call))
    ticket.used = true
    // Version 6 can deny a new call in no other way.
    if (ticket.state.status !== 'allowed') throw new Error(ticket.state.message)

    let ending!: Promise<ConsumeResult>
    const progress = new ReadableStream({
      start(queue) {
        ending = consumeInOrder(turn, ticket, tool, options, (output) => queue.enqueue(output))
        return ending.then(() => queue.close())
      },
    }).getReader()

    for (let step = await progress.read(); !step.done; step = await progress.read()) {
      yield step.value
    }
    const output = await outputFor(turn, ticket, await ending)
    if (!ticket.streams) yield output
  }

  function withValue<Event extends { input: unknown }, Result>(
    callback: ((event: Event) => Result) | undefined,
  ): ((event: Event) => Promise<Result>) | undefined {
    return (
      callback &&
      (async (event) =>
        callback.call(tool, { ...event, input: await toolValue(tool, event.input) }))
    )
  }

  return overlay(tool, {
    execute,
    inputSchema: jsonInputSchema(turn, toolName, tool),
    onInputAvailable: withValue(tool.onInputAvailable),
    toModelOutput: withValue(tool.toModelOutput),
  })
}
