import { findChoice, standardChoices } from '../approval/choices.ts'
import type { Chosen } from '../approval/events.ts'
import type { Grant } from '../rules/grants.ts'
import { findAllow, grantOf } from '../rules/matcher.ts'
import { findDeny, ruleFor, type RuleSubject } from '../rules/matching.ts'
import { reachFor } from '../rules/tool-names.ts'
import type { ApprovalRequest, Choice, Outcome, Rule } from '../types.ts'
import { isBegun, readDraft } from './drafts.ts'
import type { Entry, StoreContext } from './state.ts'

/** What a request offers, and what its remembering allow would match. */
interface Offer extends Pick<ApprovalRequest, 'alwaysAsks'> {
  choices: Choice[]
  grant: Grant
}

/** A request's own choices, or else the store's. */
export function offerFor(
  { options, ruleBook }: StoreContext,
  request: ApprovalRequest,
  session: string | undefined,
): Offer {
  const { toolName, choices } = request
  const grant = grantOf(request, reachFor(options.tools, toolName))
  if (choices) return { choices, alwaysAsks: request.alwaysAsks, grant }
  const canRemember = toolName ? { session: !!session, always: ruleBook.isDurable() } : {}
  // Where nothing could be remembered anyway, the call is not the reason.
  const alwaysAsks = canRemember.session || canRemember.always ? grant.alwaysAsks : undefined
  return { choices: standardChoices(toolName, grant, canRemember), alwaysAsks, grant }
}

function subjectOf({ options }: StoreContext, { question }: Entry): RuleSubject {
  const { session, server, toolName } = question
  return { user: options.user, session, server, toolName }
}

/** The rule that a choice would make. A protocol's own choice that names no cover makes none. */
export function ruleMadeBy(context: StoreContext, entry: Entry, choice: Choice): Rule | undefined {
  return choice.covers ? ruleFor(choice, subjectOf(context, entry), entry.grant) : undefined
}

/** A rule as a record names it. */
export function nameRule(rule: Rule): Outcome['rule'] {
  return { id: rule.id, covers: rule.covers, parts: rule.match.parts }
}

/** The answer that the first matching rule gives to an entry. */
function answerFrom(
  context: StoreContext,
  entry: Entry,
  rules: readonly Rule[],
): Chosen | undefined {
  const subject = subjectOf(context, entry)
  const rule = findDeny(rules, subject) ?? findAllow(rules, subject, entry.grant)
  const choice = rule && findChoice(entry.question.choices, rule.effect)
  return choice && { choice, by: 'rule', rule: nameRule(rule) }
}

/** Whether the person has left a call alone, so that a rule may answer for them. */
export function isUntouched(context: StoreContext, entry: Entry): boolean {
  const { status, failure, everSent } = entry.progress
  // After a failed send, a rule could overrule a Deny or run the tool twice.
  return status === 'pending' && !failure && !everSent && !isBegun(readDraft(context, entry))
}

/** The answer that the local rules give to an entry. */
export function localRuleAnswer(context: StoreContext, entry: Entry): Chosen | undefined {
  if (!entry.isLocal || context.notifier.getState().rulePauses.size > 0) return undefined
  return answerFrom(context, entry, context.ruleBook.list())
}

/**
 * A server may keep a narrower rule than the store would make, so its call follows only where the
 * server makes the very same offer for it.
 */
function hasSameOffer(entry: Entry, chosen: Choice): boolean {
  const own = findChoice(entry.question.choices, chosen.effect, chosen.remember)
  return own !== undefined && own.covers === chosen.covers
}

/** The answer that a batch member takes from another's remembering choice, if it matches. */
export function followerAnswer(
  context: StoreContext,
  entry: Entry,
  leader: Entry,
): Chosen | undefined {
  const { newRule, progress } = leader
  if (!newRule || !progress.answer || entry.isLocal !== leader.isLocal) return undefined
  const answer = answerFrom(context, entry, [newRule])
  if (!answer || entry.isLocal) return answer
  return hasSameOffer(entry, progress.answer.choice)
    ? { choice: answer.choice, by: 'user' }
    : undefined
}
