import * as v from 'valibot'
import { isRecord } from '../core/values.ts'
import { findTool, toolWarnings } from './call/patterns/index.ts'
import { createMask } from './errors.ts'
import { isSigningKey } from './ledger/receipt-keys.ts'
import { DEFAULT_LIMITS } from './limits.ts'
import { findIssue, positive, reachSchema, rolesSchema } from './schemas.ts'
import type { MergedPolicy, Settings } from './settings.ts'
import type { GateOptions, ToolPolicy } from './types.ts'
import { isStandardSchema } from './call/validate.ts'

const hook = v.optional(v.function())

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
  store: v.optional(v.object({})),
  tools: v.optional(
    v.custom(
      (tools) => isRecord(tools) && !(tools instanceof Map),
      'Expected an object keyed by tool name',
    ),
  ),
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
function overlay(wider: MergedPolicy, closer: ToolPolicy): MergedPolicy {
  const merged = { ...wider, ...withoutUndefined(closer) }
  if (wider.ask && closer.ask) merged.ask = [...closer.ask, ...wider.ask]
  if (wider.deny && closer.deny) merged.deny = [...closer.deny, ...wider.deny]
  if (wider.approvers && closer.approvers) {
    merged.widerApprovers = [wider.approvers, ...(wider.widerApprovers ?? [])]
  }
  return merged
}

/** Each key's entry, laid over those of the wider keys, which match every tool that it does. */
function mergeTools(tools: Map<string, ToolPolicy>): Map<string, MergedPolicy> {
  const wildcards = [...tools]
    .filter(([key]) => key.endsWith('*'))
    .sort(([one], [other]) => one.length - other.length)
  const merged = new Map<string, MergedPolicy>()
  for (const [key, policy] of tools) {
    const wider = wildcards.filter(([other]) => other !== key && key.startsWith(other.slice(0, -1)))
    merged.set(key, [...wider.map(([, entry]) => entry), policy].reduce(overlay, NO_POLICY))
  }
  return merged
}

function withoutUndefined<Options extends object>(options: Options): Options {
  const given = Object.entries(options).filter(([, value]) => value !== undefined)
  return Object.fromEntries(given) as Options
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
  const policies = mergeTools(tools)
  return {
    ...options,
    policyOf: (toolName) => findTool(policies, toolName) ?? NO_POLICY,
    mask: createMask(options.onError),
    limits: { ...DEFAULT_LIMITS, ...withoutUndefined(options.limits ?? {}) },
    timeoutMs: options.timeoutMs ?? 3_600_000,
  }
}
