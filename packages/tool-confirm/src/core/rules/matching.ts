import { type Grant, wholeTool } from './grants.ts'
import type { Choice, Rule } from '../types.ts'
import { isRecord, randomId, stableJson } from '../values.ts'

/** Who calls which tool, and where. Every name is compared exactly. */
export type RuleSubject = Pick<Rule, 'user' | 'session' | 'server' | 'toolName'>

function applies(rule: Rule, subject: RuleSubject): boolean {
  return (
    rule.toolName === subject.toolName &&
    rule.server === subject.server &&
    rule.user === subject.user &&
    (rule.session === subject.session || rule.session === undefined)
  )
}

function coversKey({ match }: Rule, needed: Rule['match'], key: string): boolean {
  if (match.reach !== needed.reach || match.context !== needed.context) return false
  if (match.reach === 'folder') return match.keys.some((folder) => key.startsWith(folder))
  return match.keys.includes(key)
}

/** The remembered deny that blocks a tool, if any. */
export function findDeny(rules: readonly Rule[], subject: RuleSubject): Rule | undefined {
  return rules.find((rule) => rule.effect === 'deny' && applies(rule, subject))
}

/** The remembered allow for a call, if any. A chained command needs one for every part. */
export function findAllow(
  rules: readonly Rule[],
  subject: RuleSubject,
  grant: Grant | undefined,
): Rule | undefined {
  if (!grant) return undefined
  const allows = rules.filter((rule) => rule.effect === 'allow' && applies(rule, subject))
  const { match } = grant
  const found = match.keys.map((key) => allows.find((rule) => coversKey(rule, match, key)))
  return found.includes(undefined) ? undefined : found[0]
}

/** The rule that a choice would save, or `undefined` if it remembers nothing. */
export function ruleFor(
  { effect, remember }: Choice,
  { user, session, server, toolName }: RuleSubject,
  grant: Grant | undefined,
): Rule | undefined {
  const granted = effect === 'deny' ? wholeTool(toolName) : grant
  if (!remember || !granted) return undefined
  return {
    id: randomId(),
    effect,
    user,
    session: remember === 'always' ? undefined : session,
    server,
    toolName,
    match: granted.match,
    covers: granted.covers,
    createdAt: Date.now(),
  }
}

/** Whether saving `added` drops `old`: a deny drops its tool's session allows, and a twin its twin. */
export function replaces(added: Rule, old: Rule): boolean {
  if (old.session !== added.session || !applies(old, added)) return false
  if (added.effect === 'deny') return true
  return old.effect === 'allow' && stableJson(old.match) === stableJson(added.match)
}

function isString(value: unknown): boolean {
  return typeof value === 'string'
}

function isMatch(value: unknown): boolean {
  if (!isRecord(value)) return false
  const { reach, keys, context } = value
  return isString(reach) && isString(context) && Array.isArray(keys) && keys.every(isString)
}

/** Whether a stored value has the shape of a rule. */
export function isRule(value: unknown): value is Rule {
  if (!isRecord(value)) return false
  const { id, effect, toolName, covers, match } = value
  const hasEffect = effect === 'allow' || effect === 'deny'
  return hasEffect && [id, toolName, covers].every(isString) && isMatch(match)
}
