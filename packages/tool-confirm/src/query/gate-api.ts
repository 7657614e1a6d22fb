import * as v from 'valibot'
import { callGate } from '../client/call-gate.ts'
import type { GateEndpoint } from '../client/endpoint.ts'
import { replyError } from '../client/errors.ts'
import { createRulesReader } from '../client/rules-reader.ts'
import { coveredParts, decisionSchema, endingSchema, maybe } from '../client/schemas.ts'
import { readDeclaration } from '../core/declaration.ts'
import type { Rule } from '../core/types.ts'
import { withoutNulls } from '../core/values.ts'

const maybeText = maybe(v.string())

const listedRuleSchema = v.looseObject({
  id: v.string(),
  effect: v.picklist(['allow', 'deny']),
  toolName: v.string(),
  covers: v.string(),
  session: maybeText,
  server: maybeText,
  createdAt: maybe(v.number()),
  times: maybe(v.number()),
  match: maybe(v.looseObject({})),
})

const matchSchema = v.looseObject({ parts: coveredParts, pinned: maybeText })

/** A backend of the host's own may have a `match` of its own, or none. Its rule then shows in words. */
function toRule(listed: v.InferOutput<typeof listedRuleSchema>): Rule {
  const read = v.safeParse(matchSchema, listed.match)
  const { parts = [], pinned = '{}', ...rest } = read.success ? withoutNulls(read.output) : {}
  return { ...listed, createdAt: listed.createdAt ?? 0, match: { ...rest, parts, pinned } }
}

/** The reply to `GET rules`. */
export const rulesSchema = v.object({
  rules: v.array(v.pipe(listedRuleSchema, v.transform(toRule))),
})

const eventSchema = v.object({
  type: v.string(),
  at: v.number(),
  approvalId: v.string(),
  toolName: v.string(),
  server: maybeText,
  status: maybe(endingSchema),
  ...v.pick(decisionSchema, ['by', 'rule', 'reason', 'why', 'decision', 'edited']).entries,
  withdrawn: maybe(v.boolean()),
  expiresAt: maybe(v.number()),
  effect: maybeText,
  session: maybeText,
  receipt: maybeText,
  summary: maybeText,
  declaration: v.optional(v.pipe(v.unknown(), v.transform(readDeclaration))),
  pattern: maybeText,
  approver: maybeText,
  outcome: maybe(v.picklist(['done', 'failed'])),
})

/** The reply to `GET audit`. */
export const auditSchema = v.object({ events: v.array(eventSchema), next: maybeText })

/** The fields of an audit event that the log shows. */
export type LogEvent = v.InferOutput<typeof eventSchema>

/** Makes a function that gives the signed-in user's rules, and fetches them only when they change. */
export function rulesGetter(): (endpoint: GateEndpoint) => Promise<Rule[]> {
  return createRulesReader(rulesSchema)
}

/** Revokes a rule. One that is already gone counts as revoked. */
export async function deleteRule(endpoint: GateEndpoint, id: string): Promise<void> {
  const reply = await callGate(endpoint, 'DELETE', { path: `rules/${encodeURIComponent(id)}` })
  if (reply.status === 200 && reply.body?.revoked === true) return
  // A 404 can also come from a wrong URL; only the list proves that the rule is gone.
  const rules = reply.status === 404 ? await rulesGetter()(endpoint) : undefined
  if (rules?.every((rule) => rule.id !== id)) return
  throw replyError(reply)
}
