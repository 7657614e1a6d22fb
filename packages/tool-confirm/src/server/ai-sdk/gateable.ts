import type { Tool, ToolSet } from 'ai'
import type { Gate } from '../types.ts'

/** Whether a tool is the SDK's `toolSearch()`, which only reads the list of tools. */
export function isToolSearch(tool: Tool): boolean {
  return Symbol.for('vercel.ai.toolSearch') in tool
}

/** Whether a tool runs on this server, where the gate can hold it back. */
export function canGate(tool: Tool | undefined): boolean {
  return !!tool?.execute && !isToolSearch(tool)
}

function whyUngateable(tool: Tool): string {
  if (isToolSearch(tool)) return 'the SDK executes it'
  // Version 6 does not say who executes a provider's tool.
  const isProviders = tool.type === 'provider' && tool.isProviderExecuted !== false
  return isProviders ? 'the provider executes it' : 'it has no execute function'
}

/** Throws for a tool that would get past the gate although its mode does not say so. */
export function checkGateable(gate: Gate, tools: ToolSet): void {
  for (const [name, tool] of Object.entries(tools)) {
    const mode = gate.modeOf(name)
    if (canGate(tool) || mode === 'allow' || (mode === 'ask' && isToolSearch(tool))) continue
    throw new TypeError(
      `withGate: the tool "${name}" cannot be gated, because ${whyUngateable(tool)}. Remove it, or give it mode: 'allow' in createGate({ tools }) to let it run unasked.`,
    )
  }
}
