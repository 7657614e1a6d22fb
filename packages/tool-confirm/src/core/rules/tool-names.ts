import type { Reach } from '../types.ts'

/** A tool's entry: the one with its exact name, or else the longest `prefix*` that fits. */
export function findTool<Entry>(
  tools: ReadonlyMap<string, Entry>,
  toolName: string,
): Entry | undefined {
  if (tools.has(toolName)) return tools.get(toolName)
  let longest = ''
  for (const key of tools.keys()) {
    const fits = key.endsWith('*') && toolName.startsWith(key.slice(0, -1))
    if (fits && key.length > longest.length) longest = key
  }
  return longest ? tools.get(longest) : undefined
}

/** The reach that the host has set for a tool: that of the most exact entry that has one. */
export function reachFor(
  tools: Record<string, { reach?: Reach }> | undefined,
  toolName: string,
): Reach | undefined {
  const withReach = Object.entries(tools ?? {}).filter(([, entry]) => entry?.reach)
  return findTool(new Map(withReach), toolName)?.reach
}
