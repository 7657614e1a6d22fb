import * as v from 'valibot'
import { migrateRule } from '../../core/rules/migrate-rule.ts'
import { ruleProblem } from '../../core/rules/rule-format.ts'
import type { Rule } from '../../core/types.ts'
import { isRecord } from '../../core/values.ts'
import type { AuditEvent } from '../../protocol/wire.ts'
import { findIssue } from '../schemas.ts'
import type { StoredApproval } from './contract.ts'

const text = v.string()
const maybeNumber = v.optional(v.number())

const verdict = v.optional(
  v.object({
    status: v.picklist(['allowed', 'denied', 'expired', 'cancelled']),
    by: v.picklist(['user', 'rule', 'policy']),
    edit: v.optional(v.object({ json: text, digest: text })),
  }),
)

const approvalSchema = v.object({
  id: text,
  user: text,
  session: text,
  scope: text,
  phase: v.picklist(['pending', 'allowed', 'started', 'closed']),
  createdAt: v.number(),
  expiresAt: maybeNumber,
  timeoutMs: maybeNumber,
  toolName: text,
  args: v.optional(text),
  argsDigest: text,
  choices: v.array(v.object({ id: text, effect: v.picklist(['allow', 'deny']) })),
  verdict,
  withdrawn: verdict,
})

const eventSchema = v.object({ id: text, type: text, at: v.number(), approvalId: text })

/** Format 1 may keep the host's reach in `hostReach`, and its tags fit no rule of format 2. */
export function migrateApproval(value: unknown): unknown {
  if (!isRecord(value)) return value
  const { hostReach = value.reach, tags: _tags, ...rest } = value
  return { ...rest, reach: hostReach === 'usual' ? undefined : hostReach }
}

interface Stored {
  rule: Rule
  approval: StoredApproval
  'audit event': AuditEvent
}

interface Format {
  /** What takes a value from format 1 to 2, from 2 to 3, and so on. */
  migrations: ((value: unknown) => unknown)[]
  problem: (value: unknown) => string | undefined
}

/** Each kind of value has a format of its own, apart from that of the database around it. */
const FORMATS: Record<keyof Stored, Format> = {
  rule: { migrations: [migrateRule], problem: ruleProblem },
  approval: { migrations: [migrateApproval], problem: (value) => findIssue(approvalSchema, value) },
  'audit event': { migrations: [], problem: (value) => findIssue(eventSchema, value) },
}

/** The format in which a kind of value is written. */
export function formatOf(kind: keyof Stored): number {
  return FORMATS[kind].migrations.length + 1
}

/** The error for data that a later release wrote. */
export function newerFormat(what: string, found: unknown, known: number): Error {
  return new Error(
    `${what} has format ${String(found)}, and this version of tool-confirm reads format ${known}. ` +
      'It was left as it is. Upgrade tool-confirm.',
  )
}

function corrupt(kind: keyof Stored, id: string, why: string): Error {
  return new Error(`The stored ${kind} ${id} is corrupt (${why}). It was left as it is.`)
}

/** A value as versioned JSON text. */
export function encode<Kind extends keyof Stored>(kind: Kind, data: Stored[Kind]): string {
  return JSON.stringify({ v: formatOf(kind), data })
}

/** Reads what any release's `encode` wrote. Throws on anything else: an unread rule may be a deny. */
function decode<Kind extends keyof Stored>(kind: Kind, id: string, json: unknown): Stored[Kind] {
  let stored: unknown
  try {
    stored = JSON.parse(String(json))
  } catch {
    throw corrupt(kind, id, 'not JSON')
  }
  if (!isRecord(stored) || typeof stored.v !== 'number') throw corrupt(kind, id, 'no version')
  const known = formatOf(kind)
  if (stored.v > known) throw newerFormat(`The stored ${kind} ${id}`, stored.v, known)
  const { migrations, problem } = FORMATS[kind]
  const data = migrations.slice(stored.v - 1).reduce((old, migrate) => migrate(old), stored.data)
  const issue = problem(data)
  if (issue) throw corrupt(kind, id, issue)
  return data as Stored[Kind]
}

/** A value as a database gives it back. */
export interface Row {
  id: string
  data: string
}

/** The values of some rows. */
export function decodeRows<Kind extends keyof Stored>(kind: Kind, rows: Row[]): Stored[Kind][] {
  return rows.map(({ id, data }) => decode(kind, id, data))
}

/** For a migration, which leaves what it cannot read as it is, to be refused when it is used. */
export function decodeIfSound<Kind extends keyof Stored>(
  kind: Kind,
  json: unknown,
): Stored[Kind] | undefined {
  try {
    return decode(kind, '', json)
  } catch {
    return undefined
  }
}

/** A copy of a rule in today's format, since a host may seed an old one. Throws if it is damaged. */
export function currentRule(rule: Rule): Rule {
  return decode('rule', rule.id, encode('rule', migrateRule(rule) as Rule))
}

/** A name as a storage key. No two names share one, and none holds a brace, a colon or a NUL. */
export function storageKey(name: string): string {
  return /^[\w-]*$/.test(name) ? name : encodeURIComponent(JSON.stringify(name).slice(1, -1))
}
