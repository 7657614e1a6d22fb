import { pickProblem } from '../../core/rules/check-pick.ts'
import type { Grant } from '../../core/rules/grants.ts'
import { findAllow } from '../../core/rules/matcher.ts'
import { findDeny, isSameMatch, replaces, ruleFor } from '../../core/rules/matching.ts'
import { pickOffer } from '../../core/rules/pick-offer.ts'
import { pickedRule } from '../../core/rules/picked.ts'
import type { Choice, Rule, RulePick } from '../../core/types.ts'
import { because, wordWhy } from '../../core/why.ts'
import { InputError, inputError } from '../errors.ts'
import { approversOf } from '../ledger/approvers.ts'
import type { Terms } from '../ledger/ledger.ts'
import { rulesNear, rulesWith, ruleTags } from '../ledger/rule-tags.ts'
import { MAX_ATTEMPTS, ruleVerdict } from '../ledger/verdicts.ts'
import type { GateContext } from '../runtime/context.ts'
import type { RuleSet } from '../stores/contract.ts'
import type { EditedArgs, StoredApproval } from '../stores/stored-approval.ts'
import { holdUse, lessHeld } from './count.ts'
import { decidePending, refresh } from './ending.ts'
import { grantFor, patternFor } from './policy.ts'

/**
 * The rule that a choice saves for these arguments. A call can wait through a deploy that changes
 * what would be offered, and its rule must then be no wider than its card said.
 */
function ruleAsOffered(
  choice: Choice,
  record: StoredApproval,
  grant: Grant,
  json?: string,
): Rule | undefined {
  const rule = ruleFor(choice, record, grant)
  if ([rule?.covers, record.toolName].includes(choice.covers)) return rule
  const exact = ruleFor(choice, record, grantFor({ ...record, reach: 'exact' }, json))
  return exact?.covers === choice.covers ? exact : undefined
}

/** Throws unless a call takes an answer's `reach` and `times`, where it has them. */
export function checkPick(record: StoredApproval, choice: Choice, pick: RulePick): void {
  if (pick.reach == null && pick.times == null) return
  const grant = grantFor(record)
  const why = pickProblem(pick, choice, pickOffer(record, [choice], grant) ?? {}, grant.fields)
  if (why) throw new InputError(wordWhy(why), 400, why)
}

/** The rule that a remembering choice saves, and those that it replaces. */
export async function ruleChange(
  { ledger }: GateContext,
  record: StoredApproval,
  choice: Choice,
  pick: RulePick,
  edit: EditedArgs | undefined,
): Promise<Terms> {
  function ruleOf(json?: string): Rule | undefined {
    const grant = grantFor(record, json)
    return pickedRule(choice, record, grant, pick, ruleAsOffered(choice, record, grant, json))
  }

  const addRule = ruleOf()
  if (!addRule) throw inputError('This call cannot be remembered. Use allow_once.')
  const ofEdit = edit ? ruleOf(edit.json) : addRule
  if (!ofEdit || !isSameMatch(ofEdit.match, addRule.match)) {
    throw new InputError(
      `${choice.id} would remember ${choice.covers}, which does not describe the edited call. Use allow_once.`,
      400,
      because('This call cannot be remembered. Use allow_once.'),
    )
  }
  const { rules } = await ledger.rules(record)
  const dropRules = rulesWith(rules, ruleTags(addRule)).filter((old) => replaces(addRule, old))
  // A count is renewed in place, so that the calls which it has allowed do not find it revoked.
  const renewed = addRule.effect === 'allow' && dropRules.find(({ times }) => times !== undefined)
  if (!renewed) return { addRule, dropRules }
  return {
    addRule: { ...addRule, id: renewed.id },
    dropRules: dropRules.filter((old) => old !== renewed),
  }
}

/** Lets the user's rules answer the waiting calls that a new one bears on. */
export async function releaseMatching(
  context: GateContext,
  user: string,
  added: Rule,
  keepWaiting: ReadonlySet<string>,
): Promise<void> {
  const { ledger, settings } = context
  const { session } = added
  // A rule for a server's reads names no tool.
  const toolName = added.toolName || undefined
  const tags = ruleTags(added)

  function isConcerned(record: StoredApproval): boolean {
    if (tags && record.tags && !record.tags.some((tag) => tags.includes(tag))) return false
    if (session !== undefined && record.session !== session) return false
    return record.toolName === (toolName ?? record.toolName) && !keepWaiting.has(record.id)
  }

  function mayAllow(record: StoredApproval): boolean {
    if (!record.choices.some(({ id }) => id === 'allow_session')) return false
    // The call may have been recorded by a gate with a laxer policy.
    const matched = patternFor(settings, record)
    return !approversOf(settings, record) && (!matched || matched.effect === 'allow')
  }

  /** Resolves with `false` if the rules changed before a use could be held. */
  async function release(record: StoredApproval, read: RuleSet): Promise<boolean> {
    const grant = grantFor(record)
    const rules = lessHeld(rulesNear(read.rules, grant))
    const rule = findDeny(rules, record) ?? (mayAllow(record) && findAllow(rules, record, grant))
    if (!rule) return true
    const current = await refresh(context, rule.times ? await ledger.get(record) : record)
    if (current?.phase !== 'pending') return true
    const verdict = ruleVerdict(rule)
    const hold = holdUse(record, verdict, read)
    return !!(await decidePending(context, record, verdict, hold)) || !hold
  }

  const filter = { session, toolName, tags }
  const listed = await ledger.use((store) => store.pending(user, undefined, filter))
  const waiting = listed.filter(isConcerned)
  if (waiting.length === 0) return
  const all = await ledger.rules({ user, session, toolName })
  if (all.rules.every(({ times }) => !times)) {
    await Promise.all(waiting.map((record) => release(record, all)))
    return
  }
  // The oldest calls get a count's uses.
  for (const record of waiting) {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      if (await release(record, await ledger.rules({ user, session, toolName }))) break
    }
  }
}
