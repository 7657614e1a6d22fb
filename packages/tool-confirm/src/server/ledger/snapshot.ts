import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'
import canonicalize from 'canonicalize'
import { because } from '../../core/why.ts'
import { InputError } from '../errors.ts'
import { exceedsBytes, type Limits, pastLimit } from '../limits.ts'

const encoder = new TextEncoder()

function tooLarge(limits: Limits): InputError {
  return pastLimit('The arguments are larger than {limit}.', limits, 'argsBytes')
}

/** The error for arguments that are small as text, and far larger once parsed. */
export function tooManyObjects(limits: Limits): InputError {
  const code = 'The arguments hold more objects and arrays than {limit}.'
  return pastLimit(code, limits, 'argsObjects')
}

function notJson(what: string): InputError {
  const message = `The arguments must be plain JSON, but they contain ${what}.`
  return new InputError(message, 400, because('The call is not valid.'))
}

/** What a walk may still use up. `size` is rough, and never above that of the JSON. */
interface Room {
  size: number
  objects: number
}

/** Checks that JSON would keep a value as it is, and that it is within the limits. */
function walk(value: unknown, depth: number, room: Room, limits: Limits): void {
  room.size -= typeof value === 'string' ? value.length + 1 : 1
  if (room.size < 0) throw tooLarge(limits)
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return
  if (Number.isFinite(value)) return
  if (typeof value !== 'object') {
    throw notJson(typeof value === 'number' ? `${value}` : `a value of type ${typeof value}`)
  }
  if (depth >= limits.argsDepth) {
    throw pastLimit('The arguments nest deeper than {limit}.', limits, 'argsDepth')
  }
  room.objects--
  if (Array.isArray(value)) {
    for (const item of value) walk(item, depth + 1, room, limits)
    return
  }
  const fields = value as Record<string, unknown>
  const tag = Object.prototype.toString.call(value)
  if (tag !== '[object Object]') throw notJson(`a ${tag.slice(8, -1)}`)
  if (typeof fields.toJSON === 'function') throw notJson('an object with a toJSON method')
  for (const key of Object.keys(fields)) {
    if (fields[key] === undefined) continue
    room.size -= key.length
    walk(fields[key], depth + 1, room, limits)
  }
}

/** Arguments as JSON text, which later changes to the original cannot reach. None count as `{}`. */
export function snapshot(args: unknown = {}, limits: Limits): string {
  const room = { size: limits.argsBytes, objects: limits.argsObjects }
  walk(args, 0, room, limits)
  if (room.objects < 0) throw tooManyObjects(limits)
  const json = JSON.stringify(args)
  if (exceedsBytes(json, limits.argsBytes)) throw tooLarge(limits)
  return json
}

/** SHA-256 of a snapshot's RFC 8785 form, in hex. */
export function digestOf(json: string): string {
  let canonical: string | undefined
  try {
    canonical = canonicalize(JSON.parse(json))
  } catch {
    throw notJson('a lone surrogate, which has no canonical form')
  }
  return bytesToHex(sha256(encoder.encode(canonical)))
}
