import * as v from 'valibot'
import { readAskReason, readParts } from '../core/rules/covered-part.ts'
import type { ApprovalRequest, Execution, Outcome } from '../core/types.ts'
import { type Reply, replyError } from './errors.ts'

type Schema<T> = v.GenericSchema<unknown, T>

/** An optional field. Python servers write `null` for those that they leave out. */
export function maybe<T>(schema: Schema<T>): Schema<T | undefined> {
  return v.pipe(
    v.nullish(schema, null),
    v.transform((value) => value ?? undefined),
  )
}

/** A field that another server may use in a way of its own, which is then passed over. */
function lenient<T>(schema: Schema<T>): Schema<T | undefined> {
  return v.fallback(maybe(schema), undefined)
}

const optionalText = maybe(v.string())
const optionalFlag = maybe(v.boolean())
const coveredParts = maybe(v.pipe(v.unknown(), v.transform(readParts)))

const choiceSchema = v.object({
  id: v.string(),
  effect: v.picklist(['allow', 'deny']),
  remember: maybe(v.picklist(['session', 'always'])),
  label: optionalText,
  covers: optionalText,
  parts: coveredParts,
})

/** A `tool_start` frame. */
export const startSchema = v.object({
  tool_name: v.string(),
  tool_call_id: optionalText,
  arguments: v.optional(v.unknown()),
  arguments_text: lenient(v.string()),
  approval_id: optionalText,
  awaiting_confirmation: optionalFlag,
  provenance: v.optional(v.unknown()),
  server: optionalText,
  agent: optionalText,
  message: optionalText,
  repeat: optionalFlag,
  choices: maybe(v.array(choiceSchema)),
  expires_in_ms: maybe(v.number()),
  accepts: maybe(
    v.object({ reason: optionalFlag, editedArgs: optionalFlag, edited_args: optionalFlag }),
  ),
  cancellable: optionalFlag,
  session_id: optionalText,
  scope: lenient(v.string()),
  pattern: lenient(v.string()),
  always_asks: v.optional(v.unknown()),
  deliberate: lenient(v.boolean()),
  delegated: lenient(v.boolean()),
  approvers: lenient(v.array(v.string())),
})

/** A waiting call as the gate lists it, with the run that it belongs to. */
export const waitingSchema = v.object({
  ...startSchema.entries,
  approval_id: v.string(),
  scope: v.string(),
  session_id: v.string(),
})

/** The ways in which a server ends an approval. */
export const endingSchema = v.picklist(['allowed', 'denied', 'expired', 'cancelled'])

/** A `tool_decision` frame, or the gate's record of an approval that has ended. */
export const decisionSchema = v.object({
  approval_id: v.string(),
  status: endingSchema,
  by: lenient(v.picklist(['user', 'rule', 'policy'])),
  reason: optionalText,
  rule: maybe(v.object({ id: v.string(), covers: v.string(), parts: coveredParts })),
  decision: optionalText,
  edited_args: v.optional(v.unknown()),
  edited: optionalFlag,
  pattern: lenient(v.string()),
  approver: lenient(v.string()),
  outcome: lenient(v.picklist(['started', 'done', 'failed', 'withdrawn'])),
  delegated: lenient(v.boolean()),
  unattended: lenient(v.boolean()),
})

/** A `tool_start` frame, checked. */
export type Start = v.InferOutput<typeof startSchema>

/** A waiting call, checked. */
export type Waiting = v.InferOutput<typeof waitingSchema>

/** A decision, checked. */
export type Decided = v.InferOutput<typeof decisionSchema>

/** Checks a server's data, and names the first field that is wrong. */
export function readShape<T>(schema: Schema<T>, value: unknown, what: string): T {
  const result = v.safeParse(schema, value, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  const problem = issue.input === undefined ? 'is missing' : `should be ${issue.expected}`
  throw new Error(`Malformed ${what}: ${v.getDotPath(issue) ?? 'it'} ${problem}.`)
}

/** The checked body of a reply to a GET of `route`. Throws for any reply but a 200. */
export function readOkBody<T>(schema: Schema<T>, reply: Reply, route: string): T {
  if (reply.status !== 200 || !reply.body) throw replyError(reply)
  return readShape(schema, reply.body, `reply to GET ${route}`)
}

/** The store's request for a start frame. */
export function requestFromStart(start: Start): ApprovalRequest {
  const { accepts, server, agent, message, repeat, choices, pattern, deliberate, approvers } = start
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
    pattern,
    alwaysAsks: readAskReason(start.always_asks),
    deliberate,
    approvers,
  }
}

function executionIn({ outcome, delegated, unattended }: Decided): Execution | undefined {
  if (outcome === 'withdrawn') return 'not-run'
  if (outcome !== 'started') return outcome
  // The gate only handed the allow on to an agent, or the process that started the tool is gone.
  return delegated || unattended ? undefined : 'running'
}

/** The store's outcome for a decision. */
export function outcomeFromDecision(decided: Decided): Outcome {
  const { approval_id, status, by, reason, rule, pattern, approver, edited_args } = decided
  return {
    approvalId: approval_id,
    status,
    by,
    reason,
    rule,
    pattern,
    approver,
    choiceId: decided.decision,
    editedArgs: decided.edited ? edited_args : (edited_args ?? undefined),
    execution: executionIn(decided),
  }
}
