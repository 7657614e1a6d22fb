/** The length of all the text in a value, at any depth. */
export function charactersIn(value: unknown): number {
  if (typeof value === 'string') return value.length
  if (typeof value !== 'object' || value === null) return 0
  let sum = 0
  for (const key in value) sum += charactersIn((value as Record<string, unknown>)[key])
  return sum
}
