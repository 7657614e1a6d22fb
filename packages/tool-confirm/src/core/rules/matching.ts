// What can be done with rules without reading a call. Pages load this before the matcher.
import type { Choice, Rule } from '../types.ts'
import { randomId, stableJson } from '../values.ts'
import { type CoveredPart, isSamePart } from './covered-part.ts'

/** Who calls which tool, and where. Every name is compared exactly. */
export type RuleSubject = Pick<Rule, 'user' | 'session' | 'server' | 'toolName'>

/** What a rule would match, and how to say so. */
export type Offered = Pick<Rule, 'match' | 'covers'>

/** Whether a rule is about this user's calls to this tool, in this chat. */
export function applies(rule: Rule, subject: RuleSubject): boolean {
  return (
    rule.toolName === subject.toolName &&
    rule.server === subject.server &&
    rule.user === subject.user &&
    (rule.session === subject.session || rule.session === undefined)
  )
}

/** Whether a choice allows, and saves a rule. */
export function remembersAllow({ effect, remember }: Choice): boolean {
  return effect === 'allow' && !!remember
}

/** The remembered deny that blocks a tool, if any. */
export function findDeny(rules: readonly Rule[], subject: RuleSubject): Rule | undefined {
  return rules.find((rule) => rule.effect === 'deny' && applies(rule, subject))
}

/** Every call of a tool, whatever its arguments. */
export function wholeTool(toolName: string): Offered {
  return { match: { parts: [{ kind: 'tool', text: toolName }], pinned: '{}' }, covers: toolName }
}

/** The rule that a choice would save, or `undefined` if it remembers nothing. */
export function ruleFor(
  { effect, remember }: Choice,
  { user, session, server, toolName }: RuleSubject,
  grant: Partial<Offered> | undefined,
): Rule | undefined {
  const { match, covers } = effect === 'deny' ? wholeTool(toolName) : (grant ?? {})
  if (!remember || !match || covers === undefined) return undefined
  return {
    id: randomId(),
    effect,
    user,
    session: remember === 'always' ? undefined : session,
    server,
    toolName: match.parts.some(({ kind }) => kind === 'reads') ? '' : toolName,
    match,
    covers,
    createdAt: Date.now(),
  }
}

/** Whether a rule has a part. */
export function hasPart({ parts }: Rule['match'], part: CoveredPart): boolean {
  return parts.some((own) => isSamePart(own, part))
}

/** Whether two rules cover the same calls. */
export function isSameMatch(one: Rule['match'], other: Rule['match']): boolean {
  if (one.pinned !== other.pinned || one.except !== other.except) return false
  if (stableJson(one.picked) !== stableJson(other.picked)) return false
  return one.parts.length === other.parts.length && one.parts.every((part) => hasPart(other, part))
}

/** Whether saving `added` drops `old`: a deny drops its tool's session allows, and a twin its twin. */
export function replaces(added: Rule, old: Rule): boolean {
  if (old.session !== added.session || !applies(old, added)) return false
  return added.effect === 'deny' || (old.effect === 'allow' && isSameMatch(old.match, added.match))
}
