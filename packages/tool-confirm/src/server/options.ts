import * as v from 'valibot'
import { isRecord, isText } from '../core/values.ts'
import { findTool, toolWarnings } from './call/patterns/index.ts'
import { isSigningKey } from './ledger/receipt-keys.ts'
import { checkLength, DEFAULT_LIMITS, type Limits } from './limits.ts'
import type { GateOptions, RunOptions, ToolPolicy } from './types.ts'
import { isStandardSchema } from './call/validate.ts'

/** A gate's options, checked and with their defaults. */
export interface Settings extends Omit<GateOptions, 'store' | 'tools'> {
  /** The policy for a tool, which is empty for one that `tools` does not name. */
  policyOf: (toolName: string) => ToolPolicy
  limits: Limits
  timeoutMs: number
}

/** The values of `Reach`. */
export const reachSchema = v.picklist(['tool', 'exact', 'command', 'folder', 'origin'])

const positive = v.pipe(v.number(), v.gtValue(0))
const hook = v.optional(v.function())

/** A list of approvers' roles. An empty one would leave a call that nobody can allow. */
export const rolesSchema = v.pipe(
  v.array(v.pipe(v.string(), v.nonEmpty('Expected a role name')), 'Expected a list of roles'),
  v.nonEmpty('Expected at least one role'),
)

const patterns = v.optional(
  v.array(
    v.pipe(v.string(), v.regex(/\S/, 'Expected a pattern that is not blank')),
    'Expected a list of patterns',
  ),
)

const NO_POLICY: ToolPolicy = {}

const toolSchema = v.strictObject({
  mode: v.optional(v.picklist(['ask', 'always-ask', 'allow', 'deny'])),
  reach: v.optional(reachSchema),
  allow: patterns,
  ask: patterns,
  deny: patterns,
  validate: v.optional(
    v.custom(
      (validate) => typeof validate === 'function' || isStandardSchema(validate),
      'Expected a function or a Standard Schema',
    ),
  ),
  approvers: v.optional(rolesSchema),
})

// Strict, because a misspelt option would otherwise switch a safeguard off in silence.
const gateSchema = v.strictObject({
  store: v.optional(v.looseObject({ commit: v.function() })),
  tools: v.optional(
    v.custom(
      (tools) => isRecord(tools) && !(tools instanceof Map),
      'Expected an object keyed by tool name',
    ),
  ),
  review: hook,
  onAudit: hook,
  onAsk: hook,
  summarize: v.optional(v.union([v.boolean(), v.function()])),
  timeoutMs: v.optional(positive),
  signingKey: v.optional(
    v.custom(isSigningKey, 'Expected a private Ed25519 key as a CryptoKey, a KeyObject or a JWK'),
  ),
  policyVersion: v.optional(v.string()),
  limits: v.optional(
    v.strictObject(v.entriesFromList(Object.keys(DEFAULT_LIMITS), v.optional(positive))),
  ),
})

/** The first thing wrong with a value, with the path to it, or `undefined` if it fits. */
export function findIssue(schema: v.GenericSchema, value: unknown): string | undefined {
  const issue = v.safeParse(schema, value, { abortEarly: true }).issues?.[0]
  if (!issue) return undefined
  const path = v.getDotPath(issue)
  if (!path) return issue.message
  if (issue.expected === 'never') return `${path} is not a known name`
  return issue.input === undefined ? `${path} is missing` : `${path}: ${issue.message}`
}

/** Checks the options of `createGate`. */
export function readGateOptions(options: GateOptions): Settings {
  const issue = findIssue(gateSchema, options)
  if (issue) throw new TypeError(`createGate: ${issue}.`)
  const tools = new Map(Object.entries(options.tools ?? {}))
  for (const [name, policy] of tools) {
    const toolIssue = findIssue(toolSchema, policy)
    if (toolIssue) throw new TypeError(`createGate: in tools.${name}, ${toolIssue}.`)
  }
  for (const warning of toolWarnings(tools)) console.warn(`tool-confirm: ${warning}`)
  const given = Object.entries(options.limits ?? {}).filter(([, value]) => value !== undefined)
  const limits = { ...DEFAULT_LIMITS, ...Object.fromEntries(given) }
  const policyOf = (toolName: string): ToolPolicy => findTool(tools, toolName) ?? NO_POLICY
  return { ...options, policyOf, limits, timeoutMs: options.timeoutMs ?? 3_600_000 }
}

const RUN_OPTIONS = [
  'user',
  'session',
  'scope',
  'emit',
  'signal',
  'confirm',
  'only',
  'hide',
  'timeoutMs',
]

/** Throws on an option that would be ignored, since it may be a safeguard that is misspelt. */
function checkNames(where: string, options: object, known: string[]): void {
  const unknown = Object.keys(options).find((name) => !known.includes(name))
  if (unknown === undefined) return
  throw new TypeError(`${where}: ${unknown} is not a known name. Use ${known.join(', ')}.`)
}

/** Checks the arguments of `guard`. */
export function checkGuard(execute: unknown, labels: object | undefined): void {
  if (typeof execute !== 'function') {
    throw new TypeError('guard: the second argument must be the function that runs the tool.')
  }
  if (labels) checkNames('guard', labels, ['server', 'agent', 'message'])
}

/** Checks the options of `openRun`. */
export function checkRunOptions(options: RunOptions, limits: Limits): void {
  checkNames('openRun', options, RUN_OPTIONS)
  const { user, session, scope, only, hide, timeoutMs } = options
  const expect = (holds: boolean, what: string): void => {
    if (!holds) throw new TypeError(`openRun: ${what}.`)
  }
  expect(isText(user), 'user must be a non-empty string')
  expect(isText(session), 'session must be a non-empty string')
  expect(scope === undefined || typeof scope === 'string', 'scope must be a string')
  expect(only === undefined || Array.isArray(only), 'only must be an array of tool names')
  expect(hide === undefined || Array.isArray(hide), 'hide must be an array of tool names')
  expect(timeoutMs === undefined || v.is(positive, timeoutMs), 'timeoutMs must be above zero')
  checkRunNames(options, limits)
}

/** Throws if one of the names of a run, which a browser may have chosen, is too long. */
export function checkRunNames(
  { user, session, scope }: Pick<RunOptions, 'user' | 'session' | 'scope'>,
  limits: Limits,
): void {
  checkLength('user', user, limits, 'nameLength')
  checkLength('session', session, limits, 'nameLength')
  checkLength('scope', scope, limits, 'nameLength')
}
