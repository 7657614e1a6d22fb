import type { Reach } from '../types.ts'

/** The reach that the host has set for a tool: under its name, or else the longest `prefix*` with one. */
export function reachFor(
  tools: Record<string, { reach?: Reach }> | undefined,
  toolName: string,
): Reach | undefined {
  const keys = Object.keys(tools ?? {}).filter((key) => tools?.[key]?.reach)
  const prefixes = keys.filter((key) => key.endsWith('*') && toolName.startsWith(key.slice(0, -1)))
  const key = keys.includes(toolName) ? toolName : prefixes.sort((a, b) => b.length - a.length)[0]
  return key === undefined ? undefined : tools?.[key]?.reach
}
