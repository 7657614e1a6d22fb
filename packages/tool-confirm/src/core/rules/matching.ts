import { type Grant, wholeTool } from './grants.ts'
import type { Choice, Rule } from '../types.ts'
import { isRecord, randomId, stableJson } from '../values.ts'

/** Who calls which tool, and where. Every name is compared exactly. */
export type RuleSubject = Pick<Rule, 'user' | 'session' | 'server' | 'toolName'>

const applies = (rule: Rule, subject: RuleSubject): boolean =>
  rule.toolName === subject.toolName &&
  rule.server === subject.server &&
  rule.user === subject.user &&
  (rule.session === subject.session || rule.session === undefined)

const coversKey = ({ match }: Rule, needed: Rule['match'], key: string): boolean =>
  match.reach === needed.reach &&
  match.context === needed.context &&
  match.keys.some((own) => (match.reach === 'folder' ? key.startsWith(own) : key === own))

/** The remembered deny that blocks a tool, if any. */
export const findDeny = (rules: readonly Rule[], subject: RuleSubject): Rule | undefined =>
  rules.find((rule) => rule.effect === 'deny' && applies(rule, subject))

/** The remembered allow for a call, if any. A chained command needs one for every part. */
export const findAllow = (
  rules: readonly Rule[],
  subject: RuleSubject,
  grant: Grant | undefined,
): Rule | undefined => {
  const found = grant?.match.keys.map((key) =>
    rules.find(
      (rule) =>
        rule.effect === 'allow' && applies(rule, subject) && coversKey(rule, grant.match, key),
    ),
  )
  return found?.every((rule) => rule) ? found[0] : undefined
}

/** The rule that a choice would save, or `undefined` if it remembers nothing. */
export const ruleFor = (
  { effect, remember }: Choice,
  { user, session, server, toolName }: RuleSubject,
  grant: Grant | undefined,
): Rule | undefined => {
  const granted = effect === 'deny' ? wholeTool(toolName) : grant
  return (
    remember &&
    granted && {
      id: randomId(),
      effect,
      user,
      session: remember === 'always' ? undefined : session,
      server,
      toolName,
      ...granted,
      createdAt: Date.now(),
    }
  )
}

/** Whether saving `added` drops `old`: a deny drops its tool's session allows, and a twin its twin. */
export const replaces = (added: Rule, old: Rule): boolean =>
  old.session === added.session &&
  applies(old, added) &&
  (added.effect === 'deny' ||
    (old.effect === 'allow' && stableJson(old.match) === stableJson(added.match)))

/** Whether a stored value has the shape of a rule. */
export const isRule = (value: unknown): value is Rule => {
  const { id, effect, toolName, covers, match } = isRecord(value) ? value : {}
  const { reach, keys, context } = isRecord(match) ? match : {}
  return (
    (effect === 'allow' || effect === 'deny') &&
    Array.isArray(keys) &&
    [id, toolName, covers, reach, context, ...(keys as unknown[])].every(
      (field) => typeof field === 'string',
    )
  )
}
