import * as v from 'valibot'
import { migrateRule } from '../../core/rules/migrate-rule.ts'
import { ruleProblem } from '../../core/rules/rule-format.ts'
import type { Rule } from '../../core/types.ts'
import { isRecord } from '../../core/values.ts'
import type { AuditEvent } from '../../protocol/wire.ts'
import { findIssue } from '../schemas.ts'
import type { StoredApproval } from './contract.ts'

/** The version of the stored formats. */
export const FORMAT = 1

const text = v.string()
const maybeText = v.optional(text)
const maybeNumber = v.optional(v.number())
const effect = v.picklist(['allow', 'deny'])

const verdict = v.optional(
  v.object({
    status: v.picklist(['allowed', 'denied', 'expired', 'cancelled']),
    by: v.picklist(['user', 'rule', 'policy']),
    edit: v.optional(v.object({ json: text, digest: text })),
  }),
)

const SCHEMAS = {
  approval: v.object({
    id: text,
    user: text,
    session: text,
    scope: text,
    phase: v.picklist(['pending', 'allowed', 'started', 'closed']),
    createdAt: v.number(),
    expiresAt: maybeNumber,
    timeoutMs: maybeNumber,
    toolName: text,
    args: maybeText,
    argsDigest: text,
    choices: v.array(v.object({ id: text, effect })),
    verdict,
    withdrawn: verdict,
  }),
  'audit event': v.object({ id: text, type: text, at: v.number(), approvalId: text }),
}

interface Stored {
  rule: Rule
  approval: StoredApproval
  'audit event': AuditEvent
}

/** The error for data that a later release wrote. */
export function newerFormat(what: string, format: unknown): Error {
  return new Error(
    `${what} has format ${String(format)}, and this version of tool-confirm reads format ${FORMAT}. ` +
      'It was left as it is. Upgrade tool-confirm.',
  )
}

function corrupt(kind: keyof Stored, id: string, why: string): Error {
  return new Error(`The stored ${kind} ${id} is corrupt (${why}). It was left as it is.`)
}

/** Throws unless a value has the shape of its kind. */
export function checkStored(kind: keyof Stored, id: string, value: unknown): void {
  const issue = kind === 'rule' ? ruleProblem(value) : findIssue(SCHEMAS[kind], value)
  if (issue) throw corrupt(kind, id, issue)
}

/** A record or an event as versioned JSON text. */
export function encode(data: StoredApproval | AuditEvent): string {
  return JSON.stringify({ v: FORMAT, data })
}

/** A rule as versioned JSON text. Its tags go beside it, since a rule takes no further field. */
export function encodeRule(rule: Rule): string {
  return JSON.stringify({ v: FORMAT, data: rule })
}

/** Reads what `encode` wrote. Throws on anything else, since an unread rule might be a deny. */
export function decode<Kind extends keyof Stored>(
  kind: Kind,
  id: string,
  json: unknown,
): Stored[Kind] {
  let stored: unknown
  try {
    stored = JSON.parse(String(json))
  } catch {
    throw corrupt(kind, id, 'not JSON')
  }
  if (!isRecord(stored) || typeof stored.v !== 'number') throw corrupt(kind, id, 'no version')
  if (stored.v !== FORMAT) throw newerFormat(`The stored ${kind} ${id}`, stored.v)
  const data = kind === 'rule' ? migrateRule(stored.data) : stored.data
  checkStored(kind, id, data)
  return data as Stored[Kind]
}

/** A name as a storage key. No two names share one, and none holds a brace, a colon or a NUL. */
export function storageKey(name: string): string {
  return encodeURIComponent(JSON.stringify(name).slice(1, -1))
}
