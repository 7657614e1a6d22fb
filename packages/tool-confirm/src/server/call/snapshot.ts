import canonicalize from 'canonicalize'
import { messageOf } from '../../core/values.ts'
import { InputError } from '../errors.ts'
import { exceedsBytes, type Limits, nameLimit } from '../limits.ts'

const encoder = new TextEncoder()
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'))

function tooLarge(limits: Limits): InputError {
  return new InputError(`The arguments are larger than ${nameLimit(limits, 'argsBytes')}.`, 413)
}

function notJson(what: string): InputError {
  return new InputError(`The arguments must be plain JSON, but they contain ${what}.`)
}

/** Checks that JSON would keep a value as it is. Returns what is left of `room`, a rough size budget. */
function walk(value: unknown, depth: number, room: number, limits: Limits): number {
  if (room < 0) throw tooLarge(limits)
  if (typeof value === 'string') return room - value.length - 1
  if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return room - 1
  if (typeof value !== 'object') {
    throw notJson(typeof value === 'number' ? `${value}` : `a value of type ${typeof value}`)
  }
  if (depth >= limits.argsDepth) {
    throw new InputError(`The arguments nest deeper than ${nameLimit(limits, 'argsDepth')}.`, 413)
  }
  let left = room - 1
  if (Array.isArray(value)) {
    for (const item of value) left = walk(item, depth + 1, left, limits)
    return left
  }
  const fields = value as Record<string, unknown>
  const tag = Object.prototype.toString.call(value)
  if (tag !== '[object Object]') throw notJson(`a ${tag.slice(8, -1)}`)
  if (typeof fields.toJSON === 'function') throw notJson('an object with a toJSON method')
  for (const key of Object.keys(fields)) {
    if (fields[key] !== undefined) left = walk(fields[key], depth + 1, left - key.length, limits)
  }
  return left
}

/** Arguments as JSON text, which later changes to the original cannot reach. None count as `{}`. */
export function snapshot(args: unknown = {}, limits: Limits): string {
  if (walk(args, 0, limits.argsBytes, limits) < 0) throw tooLarge(limits)
  const json = JSON.stringify(args)
  if (exceedsBytes(json, limits.argsBytes)) throw tooLarge(limits)
  return json
}

/** SHA-256 of a snapshot's RFC 8785 form, in hex. */
export async function digestOf(json: string): Promise<string> {
  let canonical: string | undefined
  try {
    canonical = canonicalize(JSON.parse(json))
  } catch (error) {
    throw new InputError(`The arguments have no canonical JSON form: ${messageOf(error)}.`)
  }
  const hash = await crypto.subtle.digest('SHA-256', encoder.encode(canonical))
  const pairs: (string | undefined)[] = []
  for (const byte of new Uint8Array(hash)) pairs.push(HEX[byte])
  return pairs.join('')
}
