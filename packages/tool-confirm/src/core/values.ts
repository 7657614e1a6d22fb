/** Whether a value is an object with named fields. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The readable text of anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** Whether a value is a string with something in it. */
export function isText(value: unknown): value is string {
  return typeof value === 'string' && value !== ''
}

/** Throws unless a value is one of the known ones. */
export function checkOneOf(value: string, known: string[]): void {
  if (!known.includes(value)) throw new Error(`"${value}" is not one of ${known.join(', ')}.`)
}

/** JSON with sorted keys, so that equal values give equal text. */
export function stableJson(value: unknown): string {
  return JSON.stringify(value ?? null, (_key, inner: unknown) =>
    isRecord(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  )
}

/** A random id. Unlike `crypto.randomUUID`, it also works on a page served over plain HTTP. */
export function randomId(): string {
  return crypto.getRandomValues(new BigUint64Array(2)).reduce((id, n) => id + n.toString(36), '')
}
