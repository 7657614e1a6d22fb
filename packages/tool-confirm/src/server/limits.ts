import type { ReasonCode } from '../core/reasons.ts'
import { isText, MAX_TIMER_MS } from '../core/values.ts'
import { because } from '../core/why.ts'
import { InputError } from './errors.ts'

const MIB = 1024 * 1024

/** The limits of a gate that sets none. */
export const DEFAULT_LIMITS = {
  /** The size of a call's arguments, as UTF-8 JSON. */
  argsBytes: 4 * MIB,
  argsDepth: 64,
  /** How many objects and arrays a call's arguments hold. */
  argsObjects: 200_000,
  /** The length of a user, session, scope, role, tool or server name. */
  nameLength: 1024,
  /** The length of a call's `toolCallId`, `agent` or `message`. */
  labelLength: 65_536,
  /** The size of one frame of `gate.stream`. */
  frameBytes: 16 * MIB,
  /** How much of a stream its client may leave unread. */
  unreadBytes: 32 * MIB,
  reasonLength: 4000,
  pendingPerUser: 1000,
  /** The size of the arguments of one user's waiting calls. Guarded ones count in each process. */
  pendingBytesPerUser: 32 * MIB,
  /** The largest result that `consume` keeps for a repeat. */
  resultBytes: MIB,
  /** How long `review` or `validate` may take. */
  hookMs: 30_000,
  /** How long one store operation may take. */
  storeMs: 5000,
  /** How long `close` waits for tools that are running. */
  closeMs: 10_000,
}

/** What the gate refuses to go past. */
export type Limits = typeof DEFAULT_LIMITS

/** Names a limit and its value, for a message. */
export function nameLimit(limits: Limits, name: keyof Limits): string {
  return `limits.${name} (${limits[name]})`
}

/** The error for input past a limit. Its message names the setting, and its `why` only the number. */
export function pastLimit(code: ReasonCode, limits: Limits, name: keyof Limits): InputError {
  const wording = code.endsWith(':') ? `${code} {limit}.` : code
  const why = because(code, { limit: `${limits[name]}` })
  return new InputError(wording.replace('{limit}', nameLimit(limits, name)), 413, why)
}

/** Throws if a name or a label is longer than its limit. */
export function checkLength(
  what: string,
  text: unknown,
  limits: Limits,
  name: 'nameLength' | 'labelLength' = 'nameLength',
): void {
  if (typeof text !== 'string' || text.length <= limits[name]) return
  throw new InputError(`The ${what} is longer than ${nameLimit(limits, name)}.`, 413)
}

/** A name that must be given. Throws unless it is text within the limit. */
export function readName(what: string, value: unknown, limits: Limits): string {
  if (!isText(value)) throw new InputError(`${what} must be a non-empty string.`)
  checkLength(what, value, limits)
  return value
}

/** Whether text takes more than `max` bytes as UTF-8. Encodes it only when that is in doubt. */
export function exceedsBytes(text: string, max: number): boolean {
  if (text.length * 3 <= max) return false
  return text.length > max || new TextEncoder().encode(text).length > max
}

/** Rejects if `work` takes longer than a limit. A value that is already there costs no timer. */
export function within<T>(
  work: T | PromiseLike<T>,
  limits: Limits,
  name: 'hookMs' | 'storeMs',
): T | Promise<T> {
  if (typeof (work as PromiseLike<T> | undefined)?.then !== 'function') return work as T
  return new Promise<T>((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(`no answer within ${nameLimit(limits, name)}`)),
      Math.min(limits[name], MAX_TIMER_MS),
    )
    void Promise.resolve(work)
      .then(resolve, reject)
      .then(() => clearTimeout(timer))
  })
}
