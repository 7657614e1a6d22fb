import * as v from 'valibot'
import type { ApprovalRequest, Outcome } from '../core/types.ts'

/** An optional field. Python servers write `null` for those that they leave out. */
export function maybe<T>(
  schema: v.GenericSchema<unknown, T>,
): v.GenericSchema<unknown, T | undefined> {
  return v.pipe(
    v.nullish(schema, null),
    v.transform((value) => value ?? undefined),
  )
}

const text = maybe(v.string())
const flag = maybe(v.boolean())

const choice = v.object({
  id: v.string(),
  effect: v.picklist(['allow', 'deny']),
  remember: maybe(v.picklist(['session', 'always'])),
  label: text,
  covers: text,
})

/** A `tool_start` frame. */
export const startSchema = v.object({
  tool_name: v.string(),
  tool_call_id: text,
  arguments: v.optional(v.unknown()),
  approval_id: text,
  awaiting_confirmation: flag,
  provenance: v.optional(v.unknown()),
  server: text,
  agent: text,
  message: text,
  repeat: flag,
  choices: maybe(v.array(choice)),
  expires_in_ms: maybe(v.number()),
  accepts: maybe(v.object({ reason: flag, editedArgs: flag, edited_args: flag })),
  cancellable: flag,
  session_id: text,
})

/** The ways in which a server ends an approval. */
export const endingSchema = v.picklist(['allowed', 'denied', 'expired', 'cancelled'])

/** A `tool_decision` frame. */
export const decisionSchema = v.object({
  approval_id: v.string(),
  status: endingSchema,
  by: v.fallback(maybe(v.picklist(['user', 'rule', 'policy'])), undefined),
  reason: text,
  rule: maybe(v.object({ id: v.string(), covers: v.string() })),
  decision: text,
  edited_args: v.optional(v.unknown()),
  edited: flag,
})

/** A `tool_start` frame, checked. */
export type Start = v.InferOutput<typeof startSchema>

/** Checks a server's data, and names the first field that is wrong. */
export function check<T>(schema: v.GenericSchema<unknown, T>, value: unknown, what: string): T {
  const result = v.safeParse(schema, value, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  const problem = issue.input === undefined ? 'is missing' : `should be ${issue.expected}`
  throw new Error(`Malformed ${what}: ${v.getDotPath(issue) ?? 'it'} ${problem}.`)
}

/** The store's request for a start frame. */
export function requestOf(start: Start): ApprovalRequest {
  const { accepts, server, agent, message, repeat, choices } = start
  return {
    approvalId: start.approval_id ?? '',
    toolName: start.tool_name,
    args: start.arguments,
    expiresInMs: start.expires_in_ms,
    accepts: {
      reason: !!accepts?.reason,
      editedArgs: !!(accepts?.editedArgs ?? accepts?.edited_args),
    },
    server,
    agent,
    message,
    repeat,
    choices,
  }
}

/** The store's outcome for a decision frame. */
export function outcomeOf(decision: v.InferOutput<typeof decisionSchema>): Outcome {
  const { approval_id, status, by, reason, rule, edited_args } = decision
  const editedArgs = decision.edited ? edited_args : (edited_args ?? undefined)
  return {
    approvalId: approval_id,
    status,
    by,
    reason,
    rule,
    choiceId: decision.decision,
    editedArgs,
  }
}
