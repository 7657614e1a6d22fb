// Tool search and code mode. The SDK binds both anew in each step, but not for a resumed call.
import type { Tool, ToolExecutionOptions, ToolSet } from 'ai'
import { isRecord } from '../../core/values.ts'
import { tagIn } from '../../protocol/call-record/codec.ts'
import { overlay } from '../overlay.ts'
import { isToolSearch } from './gateable.ts'
import type { History } from './read-history.ts'
import type { AnyOptions } from './sdk-types.ts'
import { own } from './turn.ts'

type Caller = { type: string; bind: (tools: ToolSet) => Tool }

/** How a tool that calls others on this server, as code mode does, is given them. */
export function callerIn(tool: Tool): Caller | undefined {
  const caller = (tool as { experimental_toolCaller?: Caller }).experimental_toolCaller
  return caller?.type === 'local' ? caller : undefined
}

/** Those of these tools that `experimental_toolCallers` lets a caller call. */
export function calledBy(caller: string, names: unknown[], options: AnyOptions): string[] {
  const callers = options.experimental_toolCallers as Record<string, string[]> | undefined
  return names.map(String).filter((name) => own(callers, name)?.includes(caller))
}

/** The names that this turn's searches have found. */
function foundIn({ calls, turnStart }: History, tools: ToolSet): unknown[] {
  return calls.flatMap(({ at, part, result }) => {
    const tool = at > turnStart && own(tools, part.toolName)
    const value =
      tool && isToolSearch(tool) && result?.output.type === 'json' && result.output.value
    const found: unknown[] = isRecord(value) && Array.isArray(value.tools) ? value.tools : []
    return found.filter(isRecord).map(({ name }) => name)
  })
}

/**
 * The host's tools as a resumed turn had them. What a search has found stays loaded, and a caller
 * reaches the tools that its step had. `gated` gives those as they are behind the gate.
 */
export function resumedTools(options: AnyOptions, history: History, gated: () => ToolSet): ToolSet {
  const { tools = {}, activeTools } = options
  const found = history.trailing.length === 0 ? foundIn(history, tools) : []

  function resumed(name: string, given: Tool): Tool {
    const tool = found.includes(name) ? overlay(given, { deferLoading: false }) : given
    const caller = callerIn(tool)
    if (!caller || !options.experimental_toolCallers) return tool

    function execute(input: unknown, details: ToolExecutionOptions<never>): unknown {
      const call = history.calls.findLast(({ part }) => part.toolCallId === details.toolCallId)
      // The history can only narrow what the options allow.
      const reached = calledBy(name, [tagIn(call?.part.providerOptions)?.reaches].flat(), options)
      const inner = Object.entries(gated()).filter(
        ([one]) => reached.includes(one) && activeTools?.includes(one) !== false,
      )
      return caller!.bind(Object.fromEntries(inner)).execute!(input, details)
    }
    return overlay(tool, { execute })
  }

  const entries = Object.entries(tools).map(([name, tool]) => [name, resumed(name, tool)])
  return Object.fromEntries(entries)
}
