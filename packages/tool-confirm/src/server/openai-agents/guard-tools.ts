// Only the SDK's types are imported, and no export names one, so the package does not depend on it.
import type { Agent, ApplyPatchTool, FunctionTool, ShellTool } from '@openai/agents'
import { isRecord } from '../../core/values.ts'
import type { GateRun } from '../types.ts'
import { guardPatch, guardShell } from './built-in-tools.ts'
import type { Guarding } from './call-through-gate.ts'
import { guardFunction } from './function-tool.ts'

/** A tool stays what it is, and an agent becomes its tool. */
type Guarded<Item> = Item extends { asTool: (...args: never) => infer Tool } ? Tool : Item

/** Guarded twice, a tool would ask twice, and once in a run that is over. */
const guardedTools = new WeakSet<object>()

function cannotGate(name: unknown, why: string): TypeError {
  return new TypeError(`guardTools cannot gate "${String(name)}": ${why}`)
}

function guardAgent(run: GateRun, agent: Agent): object {
  const { name, mcpServers, handoffs } = agent
  if (mcpServers.length > 0) {
    throw cannotGate(name, 'it has mcpServers. Give it the tools of getAllMcpTools() instead.')
  }
  if (handoffs.length > 0) {
    throw cannotGate(name, "it has handoffs. Guard each agent's tools yourself.")
  }
  const tools = agent.tools.map((tool) => guardTool({ run, agent: name }, tool) as typeof tool)
  return agent.clone({ tools }).asTool({ toolDescription: agent.handoffDescription })
}

function guardByKind(guarding: Guarding, tool: object): object {
  if ('asTool' in tool) return guardAgent(guarding.run, tool as Agent)
  const { type, name, on, shell } = tool as Record<string, unknown>
  if (type === 'function' && typeof on === 'function') {
    throw cannotGate(name, "asTool() hides the agent's own tools. List the agent itself instead.")
  }
  if (type === 'function') return guardFunction(guarding, tool as FunctionTool)
  if (type === 'shell' && shell) return guardShell(guarding, tool as ShellTool)
  if (type === 'apply_patch') return guardPatch(guarding, tool as ApplyPatchTool)
  throw cannotGate(
    name,
    'it is no function, local shell or patch tool. To let it run unasked, list it outside guardTools.',
  )
}

function guardTool(guarding: Guarding, tool: unknown): object {
  if (!isRecord(tool)) throw cannotGate(tool, 'it is not a tool.')
  if (guardedTools.has(tool)) throw cannotGate(tool.name, 'it is guarded already.')
  const guarded = guardByKind(guarding, tool)
  guardedTools.add(guarded)
  return guarded
}

/**
 * Copies of OpenAI Agents SDK tools that run only once the gate allows them. An `Agent` in the list
 * becomes a tool whose own tools are guarded too. Throws for a tool that cannot be gated.
 *
 * @example
 * const agent = new Agent({ name: 'Assistant', tools: guardTools(run, [terminal, researcher]) })
 */
export function guardTools<Item extends object>(
  run: GateRun,
  tools: readonly Item[],
): Guarded<Item>[] {
  if (typeof run?.guard !== 'function' || !Array.isArray(tools)) {
    throw new TypeError('guardTools() takes a run of the gate and an array of tools.')
  }
  return tools.map((tool) => guardTool({ run }, tool) as Guarded<Item>)
}
