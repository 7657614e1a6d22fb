import { VERSION_MARK } from './describe.ts'
import { type Grant, wholeTool } from './grants.ts'
import type { Choice, Rule } from '../types.ts'
import { isRecord, randomId } from '../values.ts'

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

/** Whether a rule has the key that one version's reading of a call needs at an index. */
function hasKey(
  { match }: Rule,
  reading: Pick<Grant, 'match' | 'needs'> | undefined,
  at: number,
): boolean {
  if (match.reach !== reading?.match.reach || match.context !== reading.match.context) return false
  // A reading with one key, such as the very line, stands for every command of the call.
  const key = reading.needs[reading.needs.length === 1 ? 0 : at]
  if (key === undefined) return false
  if (match.reach === 'folder') return match.keys.some((folder) => key.startsWith(folder))
  return match.keys.includes(key)
}

/** The remembered deny that blocks a tool, if any. */
export function findDeny(rules: readonly Rule[], subject: RuleSubject): Rule | undefined {
  return rules.find((rule) => rule.effect === 'deny' && applies(rule, subject))
}

/**
 * The remembered allow for a call, if any. Several rules can cover a line between them. The newest
 * is then the one that is named, since broad ones, such as for read-only commands, are saved early.
 */
export function findAllow(
  rules: readonly Rule[],
  subject: RuleSubject,
  grant: Grant | undefined,
): Rule | undefined {
  const allows = rules.filter((rule) => rule.effect === 'allow' && applies(rule, subject))
  if (!grant || allows.length === 0) return undefined
  const hasOldRule = allows.some(({ match }) => !match.context.startsWith(VERSION_MARK))
  const old = hasOldRule ? grant.readOld?.() : undefined
  const length = Math.max(grant.needs.length, old?.needs.length ?? 0)
  const commands = Array.from({ length }, (_, at) => at)
  const covers = (rule: Rule, at: number): boolean =>
    hasKey(rule, grant, at) || hasKey(rule, old, at)
  const useful = allows.filter((rule) => commands.some((at) => covers(rule, at)))
  if (!commands.every((at) => useful.some((rule) => covers(rule, at)))) return undefined
  const whole = useful.find((rule) => commands.every((at) => covers(rule, at)))
  return whole ?? useful.sort((a, b) => a.createdAt - b.createdAt).at(-1)
}

/** A call that a version 1 gate asked about is remembered as its card said, and no wider. */
function offeredBy({ covers }: Choice, grant: Grant | undefined): Grant | undefined {
  const old = covers === grant?.covers ? undefined : grant?.readOld?.()
  return old && old.covers === covers ? old : grant
}

/** The rule that a choice would save, or `undefined` if it remembers nothing. */
export function ruleFor(
  choice: Choice,
  { user, session, server, toolName }: RuleSubject,
  grant: Grant | undefined,
): Rule | undefined {
  const { effect, remember } = choice
  const granted = effect === 'deny' ? wholeTool(toolName) : offeredBy(choice, grant)
  if (!remember || granted?.covers === undefined) return undefined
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

function isSameMatch(one: Rule['match'], other: Rule['match']): boolean {
  if (one.reach !== other.reach || one.context !== other.context) return false
  return (
    one.keys.length === other.keys.length && one.keys.every((key, at) => key === other.keys[at])
  )
}

/** Whether saving `added` drops `old`: a deny drops its tool's session allows, and a twin its twin. */
export function replaces(added: Rule, old: Rule): boolean {
  if (old.session !== added.session || !applies(old, added)) return false
  if (added.effect === 'deny') return true
  return old.effect === 'allow' && isSameMatch(old.match, added.match)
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
