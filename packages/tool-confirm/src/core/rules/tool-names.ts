import type { Reach } from '../types.ts'

/** The entries for a tool: the one with its exact name, then each `prefix*` that fits, longest first. */
export function entriesFor<Entry>(tools: Iterable<[string, Entry]>, toolName: string): Entry[] {
  const exactness = (key: string): number => (key === toolName ? Infinity : key.length)
  return [...tools]
    .filter(([key]) =>
      key.endsWith('*') ? toolName.startsWith(key.slice(0, -1)) : key === toolName,
    )
    .sort(([one], [other]) => exactness(other) - exactness(one))
    .map(([, entry]) => entry)
}

/** A tool's most exact entry. */
export function findTool<Entry>(
  tools: ReadonlyMap<string, Entry>,
  toolName: string,
): Entry | undefined {
  return entriesFor(tools, toolName)[0]
}

/** The reach that the host has set for a tool: that of the most exact entry that has one. */
export function reachFor(
  tools: Record<string, { reach?: Reach }> | undefined,
  toolName: string,
): Reach | undefined {
  return entriesFor(Object.entries(tools ?? {}), toolName).find((entry) => entry?.reach)?.reach
}
