import type { Tool, ToolSet } from 'ai'
import { isHidden } from '../call/policy.ts'
import { overlay } from '../overlay.ts'
import type { Gate } from '../types.ts'
import { callerIn, isToolSearch } from './bound-tools.ts'
import { canGate, gatedTool, whyUngateable } from './gated-tool.ts'
import type { Question } from './host-policy.ts'
import type { Turn } from './ticket.ts'

/** Throws for a tool that would get past the gate although its mode does not say so. */
export function checkGateable(gate: Gate, tools: ToolSet): void {
  for (const [name, tool] of Object.entries(tools)) {
    const why = whyUngateable(tool)
    const mode = gate.modeOf(name)
    if (!why || mode === 'allow' || (mode === 'ask' && isToolSearch(tool))) continue
    throw new TypeError(
      `withGate: the tool "${name}" cannot be gated, because ${why}. Remove it, or give it mode: 'allow' in createGate({ tools }) to let it run unasked.`,
    )
  }
}

/** A turn's tools behind the gate. `asks` takes the place of their `needsApproval`. */
export function gateTools(turn: Turn, asks: (question: Question) => Promise<boolean>): ToolSet {
  function gated(toolName: string, tool: Tool): Tool {
    function needsApproval(input: unknown, details: { toolCallId: string }): Promise<boolean> {
      const toolCall = { toolName, toolCallId: details.toolCallId, input }
      return asks({ ...details, toolCall } as unknown as Question)
    }

    const caller = callerIn(tool)
    // The SDK executes what `bind` gives, in place of this tool.
    const bind = (inner: ToolSet): Tool => gated(toolName, caller!.bind(inner))
    const binding = caller && { experimental_toolCaller: overlay(caller, { bind }) }
    return overlay(gatedTool(turn, toolName, tool), { needsApproval, ...binding })
  }

  const entries = Object.entries(turn.tools).flatMap(([toolName, tool]): [string, Tool][] => {
    if (canGate(tool)) return [[toolName, gated(toolName, tool)]]
    return isHidden(turn.who, toolName) ? [] : [[toolName, tool]]
  })
  return Object.fromEntries(entries)
}
