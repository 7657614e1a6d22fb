/** Whether a value is an object with named fields. */
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !!value && !Array.isArray(value)

/** The readable text of anything thrown. */
export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error)

/** Whether a value is a string with something in it. */
export const isText = (value: unknown): value is string => typeof value === 'string' && !!value

/** Throws unless a value is one of the known ones. */
export const checkOneOf = (value: string, known: string[]): void => {
  if (!known.includes(value)) throw new Error(`"${value}" is not one of ${known.join(', ')}.`)
}

/** JSON with sorted keys, so that equal values give equal text. */
export const stableJson = (value: unknown): string =>
  JSON.stringify(value ?? null, (_key, inner: unknown) =>
    isRecord(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  )

/** A random id. Unlike `crypto.randomUUID`, it also works on a page served over plain HTTP. */
export const randomId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('_')

/** A listener whose failure is logged, and keeps neither the store nor other listeners from going on. */
export const isolated =
  <Args extends unknown[]>(listener: (...args: Args) => void) =>
  (...args: Args): void => {
    try {
      listener(...args)
    } catch (error) {
      console.error('tool-confirm: a store listener threw.', error)
    }
  }
