import { type Grant, wholeTool } from './reach.ts'
import type { Choice, Rule } from './types.ts'
import { isRecord, randomId } from './values.ts'

/** Who calls which tool, and where. Every name is compared exactly. */
export type RuleSubject = Pick<Rule, 'user' | 'session' | 'server' | 'toolName'>

function applies(rule: Rule, subject: RuleSubject): boolean {
  return (
    rule.toolName === subject.toolName &&
    rule.server === subject.server &&
    rule.user === subject.user &&
    (rule.session === undefined || rule.session === subject.session)
  )
}

function coversKey({ match }: Rule, needed: Rule['match'], key: string): boolean {
  return (
    match.reach === needed.reach &&
    match.context === needed.context &&
    match.keys.some((own) => (match.reach === 'folder' ? key.startsWith(own) : key === own))
  )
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
  const found = grant.match.keys.map((key) =>
    allows.find((rule) => coversKey(rule, grant.match, key)),
  )
  return found.every(Boolean) ? found[0] : undefined
}

/** The rule that a choice would save, or `undefined` if it remembers nothing. */
export function ruleFor(
  { effect, remember }: Choice,
  { user, session, server, toolName }: RuleSubject,
  grant: Grant | undefined,
): Rule | undefined {
  const granted = effect === 'deny' ? wholeTool(toolName) : grant
  if (!remember || !granted) return undefined
  const owner = remember === 'always' ? { user } : { user, session }
  return { id: randomId(), effect, ...owner, server, toolName, ...granted, createdAt: Date.now() }
}

/** Whether saving `added` drops `old`: a deny drops its tool's session allows, and a twin its twin. */
export function replaces(added: Rule, old: Rule): boolean {
  if (old.session !== added.session || !applies(old, added)) return false
  if (added.effect === 'deny') return true
  return old.effect === 'allow' && JSON.stringify(old.match) === JSON.stringify(added.match)
}

/** The standard choices for a call, leaving out each that could not be honoured. */
export function standardChoices(
  toolName: string,
  grant: Grant | undefined,
  can: { session: boolean; always: boolean },
): Choice[] {
  const covers = grant?.covers
  const all: (Choice | false | undefined)[] = [
    { id: 'allow_once', effect: 'allow' },
    grant && can.session && { id: 'allow_session', effect: 'allow', remember: 'session', covers },
    grant && can.always && { id: 'allow_always', effect: 'allow', remember: 'always', covers },
    { id: 'deny_once', effect: 'deny' },
    can.session && { id: 'deny_session', effect: 'deny', remember: 'session', covers: toolName },
  ]
  return all.filter((choice) => !!choice)
}

/** Whether a stored value has the shape of a rule. */
export function isRule(value: unknown): value is Rule {
  if (!isRecord(value) || !isRecord(value.match)) return false
  const { id, effect, toolName, covers, match } = value
  return (
    (effect === 'allow' || effect === 'deny') &&
    Array.isArray(match.keys) &&
    [id, toolName, covers, match.reach, match.context, ...(match.keys as unknown[])].every(
      (field) => typeof field === 'string',
    )
  )
}
