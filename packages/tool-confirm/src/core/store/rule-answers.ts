import { findChoice, standardChoices } from '../approval/choices.ts'
import type { Entry, Owner } from './entry.ts'
import { grantOf, wholeTool } from '../rules/grants.ts'
import { findAllow, findDeny, ruleFor, type RuleSubject } from '../rules/matching.ts'
import type { Chosen } from '../approval/status.ts'
import type { ApprovalRequest, Choice, Rule } from '../types.ts'

const subjectOf = ({ request, batch }: Entry): RuleSubject => ({
  ...request,
  user: batch.owner.user,
})

/** A request's own choices or else the store's, and what its remembering allow covers. */
export const offerFor = (
  request: ApprovalRequest,
  session: string | undefined,
  { tools, isDurable }: Owner,
): [choices: Choice[], grant: Entry['grant']] => {
  const { toolName } = request
  const matched = grantOf(request, tools?.[toolName]?.reach)
  const choices =
    request.choices ??
    standardChoices(
      toolName,
      matched?.covers,
      toolName ? { session: !!session, always: isDurable() } : {},
    )
  // For a server's choices, the matcher counts only where it agrees with what the server offers.
  const covers = choices.find(({ effect, remember }) => effect === 'allow' && remember)?.covers
  return [choices, [matched, wholeTool(toolName)].find((grant) => grant?.covers === covers)]
}

/** The rule that a choice would make, if the store can tell. */
export const draftOf = (entry: Entry, choice: Choice): Rule | undefined =>
  choice.covers ? ruleFor(choice, subjectOf(entry), entry.grant) : undefined

/** The answer that the leader's draft gives to an entry or, with no leader, the local rules do. */
export const ruleAnswerOf = (entry: Entry, leader?: Entry): Chosen | undefined => {
  const { request, batch, local, grant } = entry
  if (local !== (leader?.local ?? true)) return undefined
  const rules = leader ? [leader.draft!] : batch.owner.rules.list()
  const rule = findDeny(rules, subjectOf(entry)) ?? findAllow(rules, subjectOf(entry), grant)
  const choice = rule && findChoice(request.choices, rule.effect)
  return (
    choice &&
    (local
      ? { choice, by: 'rule', rule: { id: rule.id, covers: rule.covers } }
      : { choice, by: 'user' })
  )
}
