/** Whether a value is an object with named fields. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Whether a value is a string with something in it. */
export function isText(value: unknown): value is string {
  return typeof value === 'string' && value !== ''
}

/** An object's fields that have a value, so that spreading it erases nothing. `null` is a value. */
export function withoutUndefined<Fields extends object>(fields: Fields): Fields {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined)
  return Object.fromEntries(given) as Fields
}

/** An object without the fields that are `null`, which is how Python leaves one out. */
export function withoutNulls<Fields extends object>(fields: Fields, kept: string[] = []): Fields {
  if (!Object.values(fields).includes(null)) return fields
  const given = Object.entries(fields).filter(([name, one]) => one !== null || kept.includes(name))
  return Object.fromEntries(given) as Fields
}

/** The readable text of anything thrown. */
export function messageOf(error: unknown): string {
  return isRecord(error) && typeof error.message === 'string' ? error.message : String(error)
}

/** Throws unless a value is one of the known ones. */
export function checkOneOf(value: string, known: readonly string[]): void {
  if (!known.includes(value)) throw new Error(`"${value}" is not one of ${known.join(', ')}.`)
}

/** Most pinned arguments are, and a replacer is slow. */
function isFlatAndSorted(value: unknown): boolean {
  if (!isRecord(value) || Object.getPrototypeOf(value) !== Object.prototype) return false
  return Object.keys(value).every(
    (name, at, names) => typeof value[name] !== 'object' && (at === 0 || names[at - 1]! < name),
  )
}

/** JSON with sorted keys, so that equal values give equal text. Stored rules hold its output. */
export function stableJson(value: unknown): string {
  if (isFlatAndSorted(value)) return JSON.stringify(value)
  return JSON.stringify(value ?? null, (_key, inner: unknown) =>
    isRecord(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  )
}

/** Parsing would round a number this long, and show an id other than the one that runs. */
const LONG_NUMBER = /(^|[:,[])\s*-?\d{16}/

/** The value that JSON text holds, or else the value itself. */
export function parsed(value: unknown): unknown {
  if (typeof value !== 'string' || LONG_NUMBER.test(value)) return value
  try {
    return JSON.parse(value)
  } catch {
    return value
  }
}

/** A random id. Unlike `crypto.randomUUID`, it also works on a page served over plain HTTP. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('_')
}

/** The longest delay that `setTimeout` honours. */
export const MAX_TIMER_MS = 2 ** 31 - 1
