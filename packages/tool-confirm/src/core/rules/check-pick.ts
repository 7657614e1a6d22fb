import type { Choice, PickOffer } from '../types.ts'
import { isRecord } from '../values.ts'
import { because, type Why } from '../why.ts'
import type { Fields } from './call-arguments.ts'

/** The highest count that a rule takes. */
export const MAX_TIMES = 1000

const MALFORMED = 'reach must be "tool" or "exact", or name arguments once under any or upTo.'
const TOO_WIDE = 'This app does not let a rule for this tool reach that far.'

function isLimit(value: unknown): boolean {
  return typeof value === 'number' && value >= 0 && value <= Number.MAX_SAFE_INTEGER
}

function reachProblem(reach: unknown, { only }: PickOffer, fields?: Fields): Why | undefined {
  if (reach === 'tool') return only && because(TOO_WIDE)
  if (reach === 'exact') return undefined
  const { any, upTo, ...unknown } = isRecord(reach) ? reach : { reach }
  const [free, limits] = [any ?? [], upTo ?? {}]
  if (!Array.isArray(free) || !isRecord(limits) || Object.keys(unknown).length > 0) {
    return because(MALFORMED)
  }
  const names = [...free, ...Object.keys(limits)]
  if (names.length === 0 || new Set(names).size < names.length) return because(MALFORMED)
  for (const name of names) {
    if (typeof name !== 'string') return because(MALFORMED)
    const values = { name: name.slice(0, 100) }
    if (!fields || !Object.hasOwn(fields, name)) {
      return because('This call has no argument "{name}".', values)
    }
    const takesLimit = typeof fields[name] === 'number' && isLimit(limits[name])
    if (Object.hasOwn(limits, name) && !takesLimit) {
      return because('"{name}" and its limit must be numbers, and the limit 0 or more.', values)
    }
    if (only && !only.includes(name)) return because(TOO_WIDE)
  }
  return undefined
}

/** Why an answer's `reach` or `times` cannot be taken, if so. `null` is the same as left out. */
export function pickProblem(
  { reach, times }: { reach?: unknown; times?: unknown },
  choice: Choice,
  offer: PickOffer,
  fields: Fields | undefined,
): Why | undefined {
  if (reach == null && times == null) return undefined
  if (choice.effect !== 'allow' || !choice.remember) {
    return because('This answer takes no reach and no times.')
  }
  const isCount = Number.isInteger(times) && Number(times) >= 1 && Number(times) <= MAX_TIMES
  if (times != null && !isCount) {
    return because('times must be a whole number from 1 to {max}.', { max: `${MAX_TIMES}` })
  }
  return reach == null ? undefined : reachProblem(reach, offer, fields)
}
