import type { Tool, ToolExecutionOptions } from 'ai'
import type { ConsumeResult } from '../types.ts'
import { type Call, isFor, type Ticket, type Turn } from './ticket.ts'

type Options = ToolExecutionOptions<never>

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return value != null && Symbol.asyncIterator in Object(value)
}

/** The output for the model. A call with none throws, so that `toModelOutput` never sees a refusal. */
function outputOf(ending: ConsumeResult): unknown {
  if (ending.status === 'done') return ending.value
  if (ending.status === 'failed') throw ending.error
  const recorded = ending.status === 'already-ran' ? ending.result : undefined
  if (recorded?.status === 'done') return recorded.value
  throw new Error(recorded ? `${ending.message} ${recorded.error}` : ending.message)
}

/** A call that came round `toolApproval`, as one made by another tool does, has no one to ask. */
async function ticketOnTheSpot({ gate, run, user, session }: Turn, call: Call): Promise<Ticket> {
  const { toolName, toolCallId, input: args } = call
  const state = await run.request({ toolName, toolCallId, args })
  if (state.status !== 'pending') return { call, state }
  await gate.cancel({ user, session, approvalId: state.approvalId })
  throw new Error(`${toolName} did not run. It needs approval, so it must be called directly.`)
}

/** The same tool, running only by using up an allow at the gate. */
export function gatedTool(turn: Turn, tickets: Ticket[], toolName: string, tool: Tool): Tool {
  // Always a generator: the SDK must know at once whether a tool streams, and the gate comes first.
  async function* execute(input: unknown, options: Options): AsyncGenerator {
    const call = { toolName, toolCallId: options.toolCallId, input }
    const ticket =
      tickets.find((one) => !one.used && one.state.status === 'allowed' && isFor(one, call)) ??
      (await ticketOnTheSpot(turn, call))
    ticket.used = true
    const { approvalId } = ticket.state

    let ending: Promise<ConsumeResult> | undefined
    const progress = new ReadableStream({
      start(queue) {
        ending = turn.run.consume({ approvalId, toolName, args: input }, async (args) => {
          const output: unknown = tool.execute!(args, options)
          if (!isAsyncIterable(output)) return output
          ticket.streams = true
          let last: unknown
          for await (last of output) queue.enqueue(last)
          return last
        })
        void ending.then(() => queue.close())
      },
    }).getReader()

    for (let step = await progress.read(); !step.done; step = await progress.read()) {
      yield step.value
    }
    const output = outputOf(await ending!)
    if (!ticket.streams) yield output
  }
  return { ...tool, execute } as Tool
}
