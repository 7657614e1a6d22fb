import type { Entry, Owner } from './entry.ts'
import { type Grant, grantOf, wholeTool } from './reach.ts'
import { findAllow, findDeny, ruleFor, type RuleSubject, standardChoices } from './rules.ts'
import type { Chosen } from './transition.ts'
import type { ApprovalRequest, Choice, Rule, ToolCall } from './types.ts'

const subjectOf = ({ request, batch }: Entry): RuleSubject => ({
  ...request,
  user: batch.owner.user,
})

const grantFor = (call: ToolCall, { tools }: Owner): Grant | undefined =>
  grantOf(call, tools?.[call.toolName]?.reach)

/** For a server's choices, the matcher counts only where it agrees with what the server offers. */
function offeredGrant({ request, batch }: Entry): Grant | undefined {
  const covers = request.choices.find(
    ({ effect, remember }) => effect === 'allow' && remember,
  )?.covers
  return [grantFor(request, batch.owner), wholeTool(request.toolName)].find(
    (grant) => grant?.covers === covers,
  )
}

/** The choices that the store offers for a request that brings none. */
export function localChoices(
  request: ApprovalRequest,
  session: string | undefined,
  owner: Owner,
): Choice[] {
  const named = !!request.toolName
  const can = { session: named && !!session, always: named && owner.rules.isDurable() }
  return standardChoices(request.toolName, grantFor(request, owner), can)
}

/** The rule that a choice would make, if the store can tell. */
export function draftOf(entry: Entry, choice: Choice): Rule | undefined {
  return choice.covers ? ruleFor(choice, subjectOf(entry), offeredGrant(entry)) : undefined
}

/** The answer that the leader's draft gives to an entry or, with no leader, the local rules do. */
export function ruleAnswerOf(entry: Entry, leader?: Entry): Chosen | undefined {
  const { request, batch, local } = entry
  if (leader ? leader.local !== local : !local) return undefined
  const rules = leader ? [leader.draft!] : batch.owner.rules.list()
  if (rules.length === 0) return undefined
  const subject = subjectOf(entry)
  const rule = findDeny(rules, subject) ?? findAllow(rules, subject, offeredGrant(entry))
  const choice = request.choices.find(
    ({ effect, remember }) => effect === rule?.effect && !remember,
  )
  if (!rule || !choice) return undefined
  return local
    ? { choice, by: 'rule', rule: { id: rule.id, covers: rule.covers } }
    : { choice, by: 'user' }
}
