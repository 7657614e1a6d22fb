import * as v from 'valibot'
import { checkDeclare } from '../core/declaration.ts'
import { isRecord, withoutUndefined } from '../core/values.ts'
import { toolMistakes } from './call/patterns/index.ts'
import { isStandardSchema } from './call/validate.ts'
import { checkSchemas } from './declarations/declared-call.ts'
import { createMask } from './errors.ts'
import { isSigningKey } from './ledger/receipt-keys.ts'
import { DEFAULT_LIMITS } from './limits.ts'
import { checkShape, findIssue, positive, reachSchema, rolesSchema } from './schemas.ts'
import type { MergedPolicy, Settings } from './settings.ts'
import type { GateOptions, ToolPolicy } from './types.ts'

const HOUR_MS = 3_600_000

const hook = v.optional(v.function())

const patterns = v.optional(
  v.array(
    v.custom(
      (pattern) => (typeof pattern === 'string' ? /\S/.test(pattern) : isRecord(pattern)),
      'Expected text that is not blank, or an object of arguments',
    ),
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
  editable: v.optional(v.boolean()),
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
  store: v.optional(v.object({})),
  tools: v.optional(
    v.custom(
      (tools) => isRecord(tools) && !(tools instanceof Map),
      'Expected an object keyed by tool name',
    ),
  ),
  declare: v.optional(v.unknown()),
  reads: v.optional(v.picklist(['ask', 'allow'])),
  editable: v.optional(v.boolean()),
  review: hook,
  onAudit: hook,
  onAsk: hook,
  onError: hook,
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

/** A closer key's entry over a wider key's: field by field, except what holds a call back. */
function overlay(wider: MergedPolicy, closer: ToolPolicy, key: string): MergedPolicy {
  const merged = { ...wider, ...withoutUndefined(closer) }
  if (wider.ask && closer.ask) merged.ask = [...closer.ask, ...wider.ask]
  if (wider.deny && closer.deny) merged.deny = [...closer.deny, ...wider.deny]
  if (closer.approvers) merged.approversKey = key
  if (wider.approvers && closer.approvers) {
    merged.widerApprovers = [wider.approvers, ...(wider.widerApprovers ?? [])]
  }
  return merged
}

/** Finds a tool's policy: that of its most exact key, laid over those of the wider ones. */
function policyFinder(tools: Map<string, ToolPolicy>): Settings['policyOf'] {
  const exact = new Map<string, MergedPolicy>()
  /** The longest first. */
  const prefixes: [string, MergedPolicy][] = []
  const byPrefix = (name: string): MergedPolicy =>
    prefixes.find(([prefix]) => name.startsWith(prefix))?.[1] ?? NO_POLICY
  const wildcards = [...tools].filter(([key]) => key.endsWith('*'))
  for (const [key, entry] of wildcards.sort(([one], [other]) => one.length - other.length)) {
    const prefix = key.slice(0, -1)
    prefixes.unshift([prefix, overlay(byPrefix(prefix), entry, key)])
  }
  for (const [key, entry] of tools) {
    if (!key.endsWith('*')) exact.set(key, overlay(byPrefix(key), entry, key))
  }
  return (toolName) => exact.get(toolName) ?? byPrefix(toolName)
}

/** Checks the options of `createGate`. */
export function readGateOptions(options: GateOptions): Settings {
  checkShape('createGate', gateSchema, options)
  const tools = new Map(Object.entries(options.tools ?? {}))
  for (const [name, policy] of tools) {
    const toolIssue = findIssue(toolSchema, policy)
    if (toolIssue) throw new TypeError(`createGate: in tools.${name}, ${toolIssue}.`)
  }
  const mistakes = toolMistakes(tools)
  if (mistakes.length > 0) throw new TypeError(`createGate: ${mistakes.join(' ')}`)
  const settings: Settings = {
    ...options,
    policyOf: policyFinder(tools),
    declared: checkDeclare('createGate', options.declare),
    mask: createMask(options.onError),
    limits: { ...DEFAULT_LIMITS, ...withoutUndefined(options.limits ?? {}) },
    timeoutMs: options.timeoutMs ?? HOUR_MS,
    approverTimeoutMs: options.timeoutMs ?? 7 * 24 * HOUR_MS,
    approversByKey: [...tools].flatMap(([key, { approvers }]) =>
      approvers ? [[key, approvers]] : [],
    ),
  }
  checkSchemas(settings, options)
  return settings
}
