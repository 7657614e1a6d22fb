// An option that the gate ignored could be a safeguard that is misspelt, so each is checked by name.
import * as v from 'valibot'
import { checkDeclaration } from '../../core/declaration.ts'
import { because } from '../../core/why.ts'
import { InputError } from '../errors.ts'
import { checkLength, type Limits } from '../limits.ts'
import { checkShape, findIssue, findUnknown, positive } from '../schemas.ts'
import type { CallRequest, RunOptions, ToolLabels } from '../types.ts'

const name = v.pipe(v.string(), v.nonEmpty('Expected text that is not empty'))
const text = v.nullish(v.string())
const flag = v.nullish(v.boolean())
const toolNames = v.optional(v.array(v.string(), 'Expected a list of tool names'))
const signal = v.nullish(v.object({ aborted: v.boolean(), addEventListener: v.function() }))

const runSchema = v.strictObject({
  user: name,
  session: name,
  scope: v.optional(name),
  emit: v.nullish(v.function()),
  signal,
  confirm: flag,
  only: toolNames,
  hide: toolNames,
  timeoutMs: v.optional(positive),
})

const labelsSchema = v.strictObject({
  server: text,
  agent: text,
  message: text,
  declaration: v.optional(v.unknown()),
  found: v.optional(v.unknown()),
  facts: v.optional(v.record(v.string(), v.string())),
})

const callSchema = v.strictObject({
  toolName: name,
  args: v.optional(v.unknown()),
  ...labelsSchema.entries,
  toolCallId: v.nullish(v.union([v.string(), v.number()])),
  ask: v.nullish(v.union([v.boolean(), v.literal('always')])),
  remember: flag,
  deliberate: flag,
  turn: v.optional(v.number()),
  signal,
})

/** A run's options, a call, its state and what `onAsk` gets can be spread into any key. */
const SPREADABLE = new Set([
  ...Object.keys(runSchema.entries),
  ...Object.keys(callSchema.entries),
  ...`approvalId status choices picks expiresInMs expiresAt repeat accepts alwaysAsks approvers pattern
    by approver decision reason why rule editedArgs receipt outcome delegated unattended text`.split(
    /\s+/,
  ),
])

/** Those of a run's options that nobody could take for a filter. */
const NO_FILTERS = new Set(['emit', 'signal', 'confirm', 'timeoutMs'])

/** Throws on a name that is neither `known` nor `spread`. In a list's query, it would pass for a filter. */
export function checkNames(
  where: string,
  options: object,
  known: string[],
  spread: Set<string> = NO_FILTERS,
): void {
  const issue = findUnknown(options, known, spread)
  if (issue) throw new InputError(`${where}: ${issue}.`)
}

/** The same for the key of a call or a run, into which anything that the gate gave may be spread. */
export function checkKey(where: string, key: object, known: string[]): void {
  checkNames(where, key, known, SPREADABLE)
}

/** Checks the arguments of `guard`. */
export function checkGuard(execute: unknown, labels: ToolLabels | undefined): void {
  if (typeof execute !== 'function') {
    throw new TypeError('guard: the second argument must be the function that runs the tool.')
  }
  checkShape('guard', labelsSchema, labels ?? {})
  if (labels?.declaration != null) checkDeclaration('guard: declaration', labels.declaration)
}

/** Throws unless a call's options are known, and its names and labels can be stored as they are. */
export function checkCall(call: CallRequest, limits: Limits): void {
  const issue = findIssue(callSchema, call)
  if (issue) throw new InputError(`In the call, ${issue}.`, 400, because('The call is not valid.'))
  checkLength('tool name', call.toolName, limits)
  checkLength('server name', call.server, limits)
  checkLength('toolCallId', call.toolCallId, limits, 'labelLength')
  checkLength('agent', call.agent, limits, 'labelLength')
  checkLength('message', call.message, limits, 'labelLength')
}

/** Checks the options of a run, whose names a browser may have chosen. */
export function checkRunOptions(where: string, options: RunOptions, limits: Limits): void {
  checkShape(where, runSchema, options)
  checkLength('user', options.user, limits)
  checkLength('session', options.session, limits)
  checkLength('scope', options.scope, limits)
}
