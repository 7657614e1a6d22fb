import type { Tool, ToolExecutionOptions, ToolSet } from 'ai'
import { isHidden } from '../call/policy.ts'
import { overlay } from '../overlay.ts'
import { callerIn } from './bound-tools.ts'
import { canGate } from './gateable.ts'
import type { Asked } from './host-policy.ts'
import { admitCall } from './new-call.ts'
import { runTicket } from './run-ticket.ts'
import { jsonInputSchema, toolValue } from './tool-input.ts'
import { isFor, type Turn } from './turn.ts'

type Asks = (question: Asked) => Promise<boolean>

/** The same tool, running only by using up an allow at the gate. */
function gatedTool(turn: Turn, asks: Asks, toolName: string, tool: Tool): Tool {
  // Always a generator: the SDK must know at once whether a tool streams, and the gate comes first.
  async function* execute(input: unknown, options: ToolExecutionOptions<never>): AsyncGenerator {
    const call = { toolName, toolCallId: options.toolCallId, input }
    const ticket =
      turn.tickets.find((one) => !one.used && one.state.status !== 'pending' && isFor(one, call)) ??
      // It came round the approval step, as a call that another tool makes does.
      (await admitCall(turn, call, { type: 'not-applicable' }, 'indirect'))
    ticket.used = true

    let ending!: Promise<unknown>
    const progress = new ReadableStream({
      start(queue) {
        ending = runTicket(turn, ticket, tool, options, (output) => queue.enqueue(output))
        return Promise.allSettled([ending]).then(() => queue.close())
      },
    }).getReader()
    for (let step = await progress.read(); !step.done; step = await progress.read()) {
      yield step.value
    }
    const output = await ending
    if (!ticket.streams) yield output
  }

  function withValue(callback: ((event: never) => unknown) | undefined): unknown {
    if (!callback) return undefined
    return async (event: { input: unknown }) =>
      callback.call(tool, { ...event, input: await toolValue(tool, event.input) } as never)
  }

  const caller = callerIn(tool)
  // The SDK executes what `bind` gives, in place of this tool.
  const bind = (inner: ToolSet): Tool => gatedTool(turn, asks, toolName, caller!.bind(inner))
  return overlay(tool, {
    execute,
    needsApproval: (input: unknown, details: { toolCallId: string }) =>
      asks({ ...details, toolCall: { toolName, toolCallId: details.toolCallId, input } }),
    inputSchema: jsonInputSchema(turn, toolName, tool),
    onInputAvailable: withValue(tool.onInputAvailable),
    toModelOutput: withValue(tool.toModelOutput),
    ...(caller && { experimental_toolCaller: overlay(caller, { bind }) }),
  })
}

/** A turn's tools behind the gate. `asks` takes the place of their `needsApproval`. */
export function gateTools(turn: Turn, asks: Asks): ToolSet {
  const entries = Object.entries(turn.tools).flatMap(([toolName, tool]): [string, Tool][] => {
    if (canGate(tool)) return [[toolName, gatedTool(turn, asks, toolName, tool)]]
    return isHidden(turn.who, toolName) ? [] : [[toolName, tool]]
  })
  return Object.fromEntries(entries)
}
