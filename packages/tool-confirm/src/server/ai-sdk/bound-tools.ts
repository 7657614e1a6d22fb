// Tool search and code mode. The SDK binds both anew in each step, but not for a resumed call.
import type { Tool, ToolExecutionOptions, ToolSet } from 'ai'
import { isRecord } from '../../core/values.ts'
import { tagIn } from '../../protocol/call-record/codec.ts'
import { overlay } from '../overlay.ts'
import { own } from './host-policy.ts'
import type { History } from './read-history.ts'

/** The option `experimental_toolCallers`: for each tool, those that may call it. */
export type Callers = Record<string, readonly string[] | undefined>

interface LocalCaller {
  type: 'local'
  bind: (tools: ToolSet) => Tool
}

/** Whether a tool is the SDK's `toolSearch()`, which only reads the list of tools. */
export function isToolSearch(tool: Tool): boolean {
  return Symbol.for('vercel.ai.toolSearch') in tool
}

/** How a tool that calls others on this server, as code mode does, is given them. */
export function callerIn(tool: Tool): LocalCaller | undefined {
  const caller = (tool as { experimental_toolCaller?: LocalCaller }).experimental_toolCaller
  return caller?.type === 'local' ? caller : undefined
}

/** Those of these tools that a caller may call. */
export function calledBy(caller: string, names: unknown[], callers?: Callers): string[] {
  return names.map(String).filter((name) => own(callers, name)?.includes(caller))
}

/** The names that this turn's searches have found. */
function foundIn({ calls, messages, lastStep }: History, tools: ToolSet): unknown[] {
  const turnStart = messages.slice(0, lastStep).findLastIndex(({ role }) => role === 'user')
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
export function resumedTools(
  {
    tools = {},
    activeTools,
    callers,
  }: { tools?: ToolSet; activeTools?: readonly string[]; callers?: Callers },
  history: History,
  gated: () => ToolSet,
): ToolSet {
  const found = history.trailing.length === 0 ? foundIn(history, tools) : []

  function resumed(name: string, given: Tool): Tool {
    const tool = found.includes(name) ? overlay(given, { deferLoading: false }) : given
    const caller = callerIn(tool)
    if (!caller || !callers) return tool

    function execute(input: unknown, options: ToolExecutionOptions<never>): unknown {
      const call = history.calls.findLast(({ part }) => part.toolCallId === options.toolCallId)
      // The history can only narrow what the options allow.
      const reached = calledBy(name, [tagIn(call?.part.providerOptions)?.reaches].flat(), callers)
      const inner = Object.entries(gated()).filter(
        ([one]) => reached.includes(one) && activeTools?.includes(one) !== false,
      )
      return caller!.bind(Object.fromEntries(inner)).execute!(input, options)
    }
    return overlay(tool, { execute })
  }

  return Object.fromEntries(
    Object.entries(tools).map(([name, tool]) => [name, resumed(name, tool)]),
  )
}
