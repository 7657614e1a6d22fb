import * as v from 'valibot'
import { callGate, type GateEndpoint, replyError } from '../client/endpoint.ts'
import {
  check,
  decisionSchema,
  endingSchema,
  maybe,
  outcomeOf,
  type Start,
  startSchema,
} from '../client/schemas.ts'
import { isRule } from '../core/rules/matching.ts'
import type { Outcome, Rule } from '../core/types.ts'

const text = maybe(v.string())

const pendingSchema = v.object({
  pending: v.array(
    v.object({
      ...startSchema.entries,
      approval_id: v.string(),
      scope: v.string(),
      session_id: v.string(),
    }),
  ),
})

const rulesSchema = v.object({ rules: v.array(v.custom<Rule>(isRule)) })

const eventSchema = v.object({
  type: v.string(),
  at: v.number(),
  approvalId: v.string(),
  toolName: v.string(),
  server: text,
  status: maybe(endingSchema),
  by: decisionSchema.entries.by,
  rule: decisionSchema.entries.rule,
  reason: text,
  edited: maybe(v.boolean()),
  receipt: text,
  outcome: maybe(v.picklist(['done', 'failed'])),
})

const auditSchema = v.object({ events: v.array(eventSchema), next: text })

/** The fields of an audit event that the log shows. */
export type LogEvent = v.InferOutput<typeof eventSchema>

/** A waiting call, and the run that it belongs to. */
export type Waiting = Start & { approval_id: string; scope: string; session_id: string }

async function get<T>(
  endpoint: GateEndpoint,
  path: string,
  schema: v.GenericSchema<unknown, T>,
  query?: Record<string, string | undefined>,
): Promise<T> {
  const reply = await callGate(endpoint, 'GET', { path, query })
  if (reply.status !== 200 || !reply.body) throw replyError(reply)
  return check(schema, reply.body, `reply to GET ${path}`)
}

/** The cache key of one of a gate's lists. */
export function queryKeyOf({ confirmUrl }: GateEndpoint, ...list: unknown[]): unknown[] {
  return ['tool-confirm', confirmUrl, ...list]
}

/** The calls that wait for the signed-in user, in one session or in all. */
export async function getPending(endpoint: GateEndpoint, session?: string): Promise<Waiting[]> {
  return (await get(endpoint, 'pending', pendingSchema, { session_id: session })).pending
}

/** How an approval ended, or that it has not, or that the gate has no record of it. */
export async function getOutcome(
  endpoint: GateEndpoint,
  approvalId: string,
): Promise<Outcome | 'pending' | 'no-record'> {
  const reply = await callGate(endpoint, 'GET', {
    path: `approvals/${encodeURIComponent(approvalId)}`,
  })
  if (reply.status === 404 && reply.body) return 'no-record'
  if (reply.status !== 200) throw replyError(reply)
  if (reply.body?.status === 'pending') return 'pending'
  return outcomeOf(check(decisionSchema, reply.body, 'reply to GET approvals'))
}

/** The signed-in user's rules. */
export async function getRules(endpoint: GateEndpoint): Promise<Rule[]> {
  return (await get(endpoint, 'rules', rulesSchema)).rules
}

/** Revokes a rule. One that is already gone counts as revoked. */
export async function deleteRule(endpoint: GateEndpoint, id: string): Promise<void> {
  const reply = await callGate(endpoint, 'DELETE', { path: `rules/${encodeURIComponent(id)}` })
  if (reply.status === 200 && reply.body?.revoked === true) return
  // A 404 can also come from a wrong URL; only the list proves that the rule is gone.
  if (reply.status === 404 && (await getRules(endpoint)).every((rule) => rule.id !== id)) return
  throw replyError(reply)
}

/** One page of the audit log, newest first. */
export function getAudit(
  endpoint: GateEndpoint,
  cursor?: string,
): Promise<{ events: LogEvent[]; next?: string }> {
  return get(endpoint, 'audit', auditSchema, { cursor })
}
