import { isRecord } from '../values.ts'
import { readParts } from './covered-part.ts'
import { attempt } from './unsure.ts'

type Check = (value: unknown) => boolean

const text: Check = (value) => typeof value === 'string'
const number: Check = (value) => typeof value === 'number'
const numbers: Check = (value) => isRecord(value) && Object.values(value).every(number)
const pattern: Check = (value) => typeof value === 'string' && !!attempt(() => RegExp(value, 'u'))

function optional(check: Check): Check {
  return (value) => value === undefined || check(value)
}

const FREED: Record<string, Check> = {
  any: optional((value) => Array.isArray(value) && value.every(text)),
  upTo: optional(numbers),
}

const RULE: Record<string, Check> = {
  id: text,
  effect: (value) => value === 'allow' || value === 'deny',
  user: optional(text),
  session: optional(text),
  server: optional(text),
  toolName: text,
  match: isRecord,
  covers: text,
  createdAt: number,
  times: optional((value) => Number.isInteger(value) && Number(value) >= 0),
  held: optional(numbers),
}

const MATCH: Record<string, Check> = {
  parts: (value) => !!readParts(value),
  pinned: text,
  except: optional(pattern),
  lines: optional(pattern),
  verbatim: optional((value) => value === true),
  picked: optional((value) => value === 'tool' || (isRecord(value) && !wrongField(value, FREED))),
}

/** An unknown field counts, because it could be the one that narrows the rule. */
function wrongField(fields: Record<string, unknown>, checks: typeof RULE): string | undefined {
  return (
    Object.keys(fields).find((name) => !Object.hasOwn(checks, name)) ??
    Object.keys(checks).find((name) => !checks[name]!(fields[name]))
  )
}

/** What keeps a stored value from being a rule in format 2, if anything. */
export function ruleProblem(value: unknown): string | undefined {
  if (!isRecord(value)) return 'it is not an object'
  const ofRule = wrongField(value, RULE)
  const field = ofRule ?? wrongField(value.match as Record<string, unknown>, MATCH)
  if (field === undefined) return undefined
  return `${field === ofRule ? '' : 'match.'}${field} is missing, wrong or unknown`
}
