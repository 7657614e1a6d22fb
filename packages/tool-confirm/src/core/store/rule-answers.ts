import { findChoice } from '../approval/choices.ts'
import type { Chosen } from '../approval/events.ts'
import { isSamePart } from '../rules/covered-part.ts'
import { findDeny, ruleFor, type RuleSubject } from '../rules/matching.ts'
import type { Outcome, Rule } from '../types.ts'
import { isBegun } from './drafts.ts'
import type { Entry } from './state.ts'

/** Whose call an entry is, to which tool, and where. */
export function subjectOf({ context, question }: Entry): RuleSubject {
  const { session, server, toolName } = question
  return { user: context.options.user, session, server, toolName }
}

/** The rule that a choice would make. A protocol's own choice that names no cover makes none. */
export function ruleMadeBy(entry: Entry, answer: Chosen): Rule | undefined {
  const { context, question, grant } = entry
  const { choice } = answer
  if (!choice.covers) return undefined
  const subject = { ...subjectOf(entry), declaration: question.declaration }
  const usual = ruleFor(choice, subject, grant)
  return grant ? context.matcher.loaded!.pickedRule(choice, subject, grant, answer, usual) : usual
}

/** A rule as a record names it. */
export function nameRule(rule: Rule): Outcome['rule'] {
  return {
    id: rule.id,
    covers: rule.covers,
    parts: rule.match.parts,
    always: rule.session === undefined || undefined,
    createdAt: rule.createdAt,
    times: rule.times,
  }
}

/** The answer that the first matching rule gives to an entry. */
function answerFrom(entry: Entry, rules: readonly Rule[]): Chosen | undefined {
  const subject = subjectOf(entry)
  const rule =
    findDeny(rules, subject) ?? entry.context.matcher.loaded?.findAllow(rules, subject, entry.grant)
  const choice = rule && findChoice(entry.question.choices, rule.effect)
  return choice && { choice, by: 'rule', rule: nameRule(rule) }
}

/** Whether the person has left a call alone, so that a rule may answer for them. */
export function isUntouched(entry: Entry): boolean {
  const { status, failure, everSent } = entry.progress
  // After a failed send, a rule could overrule a Deny or run the tool twice.
  return status === 'pending' && !failure && !everSent && !isBegun(entry.draft)
}

function freeReadAnswer({ context, question, grant }: Entry): Chosen | undefined {
  const isFree = context.options.reads === 'allow' && grant?.isFreeRead
  return isFree ? { choice: findChoice(question.choices, 'allow')!, by: 'policy' } : undefined
}

/** Whether an answer was given for the person, and not by them. */
export function isAutomatic(answer: Chosen | undefined): boolean {
  return answer?.by === 'rule' || answer?.by === 'policy'
}

/** The answer that the local rules, or `reads: 'allow'`, give to an entry. */
export function localRuleAnswer(entry: Entry): Chosen | undefined {
  const { rulePauses, viewers, ruleBook } = entry.context
  if (!entry.isLocal || entry.question.needsClick) return undefined
  if (rulePauses.size > 0 || viewers.size > 0) return undefined
  // The use that it has taken may have been the last.
  const asPaid = (rule: Rule): Rule => (rule.id === entry.countedBy ? { ...rule, times: 1 } : rule)
  const rules = entry.countedBy ? ruleBook.list().map(asPaid) : ruleBook.list()
  return answerFrom(entry, rules) ?? freeReadAnswer(entry)
}

/**
 * A server may keep a narrower rule than the store would make, so its call follows only where the
 * server makes the very same offer for it, or one for the same server's reads.
 */
function hasSameOffer(entry: Entry, { choice: chosen, reach }: Chosen): boolean {
  const own = findChoice(entry.question.choices, chosen.effect, chosen.remember)
  if (reach) return !!own && !!entry.question.picks
  const [part] = own?.parts ?? []
  if (part?.kind === 'reads') return !!chosen.parts?.some((other) => isSamePart(part, other))
  return own !== undefined && own.covers === chosen.covers
}

/** The answer that a batch member takes from another's remembering choice, if it matches. */
export function followerAnswer(entry: Entry, leader: Entry): Chosen | undefined {
  const { newRule, progress } = leader
  if (!newRule || !progress.answer || entry.isLocal !== leader.isLocal) return undefined
  const answer = answerFrom(entry, [newRule])
  if (!answer || entry.isLocal) return answer
  return hasSameOffer(entry, progress.answer) ? { choice: answer.choice, by: 'user' } : undefined
}
