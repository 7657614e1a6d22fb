import * as v from 'valibot'
import { PART_KINDS, readAskReason, readParts } from '../core/rules/covered-part.ts'
import type { ApprovalRequest, FinalStatus, Outcome, PickedReach } from '../core/types.ts'
import { isRecord, withoutNulls } from '../core/values.ts'
import { errorBecause, whyOf } from '../core/why.ts'
import { callGate } from './call-gate.ts'
import type { GateEndpoint, Reply } from './endpoint.ts'
import { replyError } from './errors.ts'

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

/** Values by the names of a tool's arguments. `v.record` would drop one such as `prototype`. */
function byArgument<T>(schema: Schema<T>): Schema<Record<string, T> | undefined> {
  const fits = (given: unknown): boolean =>
    isRecord(given) && Object.values(given).every((value) => v.is(schema, value))
  const inJsonSchema = { type: 'object', additionalProperties: { type: schema.type } }
  return maybe(v.pipe(v.custom<Record<string, T>>(fits), v.metadata(inJsonSchema)))
}

const optionalText = maybe(v.string())
const optionalFlag = maybe(v.boolean())
const optionalTexts = maybe(v.array(v.string()))

/** One thing that a rule covers. `readParts` judges the fields that are not named here. */
export const partSchema = v.looseObject({
  kind: v.picklist(PART_KINDS),
  text: optionalText,
  folders: optionalTexts,
  pinned: optionalTexts,
  free: optionalTexts,
  upTo: byArgument(v.number()),
  units: byArgument(v.string()),
  title: optionalText,
  titles: byArgument(v.string()),
  sameSite: optionalFlag,
  secret: optionalFlag,
})

/** What a rule covers, or nothing if any part of that cannot be read. */
export const coveredParts = lenient(
  v.pipe(
    v.array(partSchema),
    v.transform((parts) => readParts(parts.map((part) => withoutNulls(part)))),
  ),
)

/** A reason of the kit's own. */
export const whySchema = lenient(
  v.pipe(
    v.object({ code: v.string(), values: maybe(v.record(v.string(), v.unknown())) }),
    v.transform((why) => whyOf({ why })),
  ),
)

/** One answer that a call offers. */
export const choiceSchema = v.object({
  id: v.string(),
  effect: v.picklist(['allow', 'deny']),
  remember: maybe(v.picklist(['session', 'always'])),
  label: optionalText,
  covers: optionalText,
  parts: coveredParts,
})

const declarationSchema = v.object({
  title: optionalText,
  description: optionalText,
  inputSchema: maybe(v.looseObject({})),
  annotations: maybe(
    v.object({
      title: optionalText,
      readOnlyHint: optionalFlag,
      destructiveHint: optionalFlag,
      openWorldHint: optionalFlag,
    }),
  ),
})

/** How far a person wants a rule to reach. */
export const reachSchema: Schema<PickedReach> = v.union([
  v.picklist(['tool', 'exact']),
  v.object({ any: optionalTexts, upTo: byArgument(v.number()) }),
])

const picksSchema = v.object({
  only: optionalTexts,
  warns: maybe(v.picklist(['destructive', 'shell'])),
  missed: maybe(
    v.object({ differs: v.array(v.string()), reach: maybe(reachSchema), times: maybe(v.number()) }),
  ),
})

/** The fields that go from a `tool_start` frame to its request as they are. */
const askedSchema = v.object({
  server: optionalText,
  declaration: lenient(declarationSchema),
  agent: optionalText,
  facts: lenient(v.looseObject({})),
  message: optionalText,
  repeat: optionalFlag,
  choices: maybe(v.array(choiceSchema)),
  picks: lenient(picksSchema),
  pattern: lenient(v.string()),
  deliberate: lenient(v.boolean()),
  approvers: lenient(v.array(v.string())),
})

/** A `tool_start` frame. */
export const startSchema = v.object({
  ...askedSchema.entries,
  tool_name: v.string(),
  tool_call_id: optionalText,
  arguments: v.optional(v.unknown()),
  arguments_text: lenient(v.string()),
  approval_id: optionalText,
  awaiting_confirmation: optionalFlag,
  provenance: v.optional(v.unknown()),
  expires_in_ms: maybe(v.number()),
  accepts: maybe(
    v.object({ reason: optionalFlag, editedArgs: optionalFlag, edited_args: optionalFlag }),
  ),
  cancellable: optionalFlag,
  session_id: optionalText,
  scope: lenient(v.string()),
  always_asks: v.optional(v.unknown()),
  requested: lenient(v.boolean()),
  delegated: lenient(v.boolean()),
})

/** A waiting call as the gate lists it, with the run that it belongs to. */
export const waitingSchema = v.object({
  ...startSchema.entries,
  approval_id: v.string(),
  scope: v.string(),
  session_id: v.string(),
})

/** The reply to `GET pending`. */
export const pendingSchema = v.object({ pending: v.array(waitingSchema) })

/** The ways in which a server ends an approval. */
export const endingSchema = v.picklist(['allowed', 'denied', 'expired', 'cancelled'])

/** A `tool_decision` frame, or the gate's record of an approval that has ended. */
export const decisionSchema = v.object({
  approval_id: v.string(),
  status: endingSchema,
  by: lenient(v.picklist(['user', 'rule', 'policy'])),
  reason: optionalText,
  why: whySchema,
  rule: maybe(
    v.object({
      id: v.string(),
      covers: v.string(),
      parts: coveredParts,
      always: optionalFlag,
      createdAt: lenient(v.number()),
      times: lenient(v.number()),
      revoked: optionalFlag,
    }),
  ),
  decision: optionalText,
  edited_args: v.optional(v.unknown()),
  edited: optionalFlag,
  pattern: lenient(v.string()),
  approver: lenient(v.string()),
  outcome: lenient(v.picklist(['started', 'done', 'failed', 'withdrawn'])),
  delegated: lenient(v.boolean()),
  unattended: lenient(v.boolean()),
})

const callNames = { tool_call_id: optionalText, approval_id: optionalText }

/** A `tool_args` or `tool_output` frame. */
export const textSchema = v.object({ ...callNames, text: v.string() })

/** A `tool_end` frame. */
export const endSchema = v.object({
  ...callNames,
  status: lenient(v.picklist(['done', 'failed', 'denied', 'expired', 'cancelled'])),
  withdrawn: optionalFlag,
  result: v.optional(v.unknown()),
  why: whySchema,
})

/** A `tool_end` frame, checked. */
export type End = v.InferOutput<typeof endSchema>

/** A `tool_start` frame, checked. */
export type Start = v.InferOutput<typeof startSchema>

/** A decision, checked. */
export type Decided = v.InferOutput<typeof decisionSchema>

/** The same, or as much of it as a server has said. `unknown` says that it has no record. */
export type Ended = Partial<Omit<Decided, 'status'>> & { approval_id: string; status: FinalStatus }

function faultIn([issue]: [v.GenericIssue, ...v.GenericIssue[]]): string {
  const problem = issue.input === undefined ? 'is missing' : `should be ${issue.expected}`
  return `${v.getDotPath(issue) ?? 'it'} ${problem}`
}

/** Checks a server's data, and names the first field that is wrong. */
export function readShape<T>(schema: Schema<T>, value: unknown, what: string): T {
  const result = v.safeParse(schema, value, { abortEarly: true })
  if (result.success) return result.output
  throw new Error(`Malformed ${what}: ${faultIn(result.issues)}.`)
}

/** Checks a `tool_start` frame. */
export function readStart(frame: unknown): Start {
  const start = readShape(startSchema, frame, 'tool_start frame')
  if (start.approval_id || !start.awaiting_confirmation) return start
  throw new Error('Malformed tool_start frame: it awaits confirmation but has no approval_id.')
}

/** The checked body of a reply to a GET of `route`. Throws for any reply but a 200. */
export function readOkBody<T>(schema: Schema<T>, reply: Reply, route: string): T {
  if (reply.status !== 200 || !reply.body) throw replyError(reply)
  const result = v.safeParse(schema, reply.body, { abortEarly: true })
  if (result.success) return result.output
  const detail = `${route}: ${faultIn(result.issues)}`
  throw errorBecause('Malformed reply to GET {detail}.', { detail })
}

/** Reads one of the gate's lists. */
export async function getFromGate<T>(
  endpoint: GateEndpoint,
  path: string,
  schema: Schema<T>,
  query?: Record<string, string | undefined>,
): Promise<T> {
  return readOkBody(schema, await callGate(endpoint, 'GET', { path, query }), path)
}

/** The store's request for a start frame. */
export function requestFromStart(start: Start): ApprovalRequest {
  const { accepts } = start
  return {
    ...v.parse(askedSchema, start),
    approvalId: start.approval_id ?? '',
    toolName: start.tool_name,
    args: start.arguments,
    expiresInMs: start.expires_in_ms,
    accepts: {
      reason: !!accepts?.reason,
      editedArgs: !!(accepts?.editedArgs ?? accepts?.edited_args),
    },
    alwaysAsks: readAskReason(start.always_asks),
  }
}

const EXECUTIONS = {
  started: 'running',
  done: 'done',
  failed: 'failed',
  withdrawn: 'not-run',
} as const

/** The store's outcome for a decision. A field that is not named here goes over as it is. */
export function outcomeFromDecision(ended: Ended): Outcome {
  const { approval_id, decision, edited, edited_args, outcome, delegated, unattended, ...same } =
    ended
  // The gate only handed the allow on to an agent, or the process that started the tool is gone.
  const isUnwatched = outcome === 'started' && (delegated || unattended)
  return {
    ...same,
    approvalId: approval_id,
    choiceId: decision,
    editedArgs: edited ? edited_args : (edited_args ?? undefined),
    ...(edited && edited_args === null && { edited }),
    ...(unattended && { unattended }),
    execution: outcome && !isUnwatched ? EXECUTIONS[outcome] : undefined,
  }
}
