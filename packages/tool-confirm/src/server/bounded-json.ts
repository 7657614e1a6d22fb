import { exceedsBytes } from './limits.ts'

/** What one element of binary data takes as JSON, at the least: `0,` in a Buffer, else `"0":0,`. */
const BUFFER_ELEMENT = 2
const VIEW_ELEMENT = 6

class TooLarge extends Error {}

function binarySize(value: unknown): number {
  if (!ArrayBuffer.isView(value) || !('length' in value)) return 0
  return Number(value.length) * ('toJSON' in value ? BUFFER_ELEMENT : VIEW_ELEMENT)
}

/**
 * A value as JSON text, or `undefined` if that would pass `maxBytes`, in which case it is never
 * built. Throws where `JSON.stringify` does. A value that JSON leaves out gives an empty text.
 */
export function boundedJson(value: unknown, maxBytes: number): string | undefined {
  let room = maxBytes

  function needs(size: number): void {
    if (size > room) throw new TooLarge()
  }

  function measure(this: unknown, key: string, inner: unknown): unknown {
    if (inner === undefined) return inner
    const size = typeof inner === 'string' ? inner.length + 2 : 1
    room -= size + (Array.isArray(this) ? 0 : key.length)
    needs(Array.isArray(inner) ? inner.length : 0)
    // Binary data is spelt out, at many times its size, before a replacer is shown it.
    if (typeof inner === 'object' && inner !== null && !ArrayBuffer.isView(inner)) {
      for (const child of Array.isArray(inner) ? inner : Object.values(inner)) {
        needs(binarySize(child))
      }
    }
    return inner
  }

  try {
    needs(binarySize(value))
    const json = JSON.stringify(value, measure) ?? ''
    return exceedsBytes(json, maxBytes) ? undefined : json
  } catch (error) {
    if (error instanceof TooLarge) return undefined
    throw error
  }
}
