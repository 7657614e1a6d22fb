/** Whether a value is a list or an object. */
export function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null
}

/** A value and all that it holds, outer ones first. It stops once it has more than `limit`. */
export function valuesIn(value: unknown, limit: number = Infinity): unknown[] {
  const values = [value]
  const opened = new Set<object>()
  for (const outer of values) {
    if (values.length > limit) break
    // An object that holds itself has no end, which only a limit can tell.
    if (!isContainer(outer) || (limit === Infinity && opened.has(outer))) continue
    opened.add(outer)
    for (const inner of Object.values(outer)) values.push(inner)
  }
  return values
}
