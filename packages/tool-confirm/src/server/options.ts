import * as v from 'valibot'
import { isRecord } from '../core/values.ts'
import { findTool, toolWarnings } from './call/patterns/index.ts'
import { isSigningKey } from './ledger/receipt-keys.ts'
import { DEFAULT_LIMITS } from './limits.ts'
import { findIssue, positive, reachSchema, rolesSchema } from './schemas.ts'
import type { Settings } from './settings.ts'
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
