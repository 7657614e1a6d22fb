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
