import { findAllow, findDeny, replaces, ruleFor } from '../../core/rules/matching.ts'
import type { Choice, Rule } from '../../core/types.ts'
import { stableJson } from '../../core/values.ts'
import { InputError } from '../errors.ts'
import type { RuleChange } from '../ledger/ledger.ts'
import { refresh } from './lookup.ts'
import type { GateContext } from '../runtime/context.ts'
import type { EditedArgs, StoredApproval } from '../stores/stored-approval.ts'
import { approversOf } from '../ledger/approvers.ts'
import { grantFor, patternFor } from './policy.ts'
import { narrowRules, ruleTags, tagsOfAll } from './rule-tags.ts'
import { ruleVerdict } from '../ledger/verdicts.ts'

/** The rule that a remembering choice saves, and those that it replaces. */
export async function ruleChange(
  { ledger }: GateContext,
  record: StoredApproval,
  choice: Choice,
  edit: EditedArgs | undefined,
): Promise<RuleChange> {
  const addRule = ruleFor(choice, record, grantFor(record))
  if (!addRule) throw new InputError('This call cannot be remembered. Use allow_once.')
  const ofEdit = edit ? ruleFor(choice, record, grantFor(record, edit.json)) : addRule
  if (ofEdit !== addRule && stableJson(ofEdit?.match) !== stableJson(addRule.match)) {
    throw new InputError(
      `${choice.id} would remember ${choice.covers}, which does not describe the edited call. Use allow_once.`,
    )
  }
  const { rules } = await ledger.rulesFor(record, ruleTags(addRule))
  return { addRule, dropRules: rules.filter((old) => replaces(addRule, old)) }
}

/** Lets the user's rules answer the waiting calls that a new one bears on. */
export async function releaseMatching(
  context: GateContext,
  user: string,
  added: Rule,
  keepWaiting: ReadonlySet<string>,
): Promise<void> {
  const { ledger, settings } = context
  const { session, toolName } = added
  const tags = ruleTags(added)

  function isConcerned(record: StoredApproval): boolean {
    if (tags && record.tags && !record.tags.some((tag) => tags.includes(tag))) return false
    if (session !== undefined && record.session !== session) return false
    return record.toolName === toolName && !keepWaiting.has(record.id)
  }

  function mayAllow(record: StoredApproval): boolean {
    if (!record.choices.some(({ id }) => id === 'allow_session')) return false
    // The call may have been recorded by a gate with a laxer policy.
    const matched = patternFor(settings, record)
    return !approversOf(settings, record) && (!matched || matched.effect === 'allow')
  }

  const filter = { session, toolName, tags }
  const listed = await ledger.use((store) => store.pending(user, undefined, filter))
  const waiting = listed.filter(isConcerned)
  if (waiting.length === 0) return
  const needed = tagsOfAll(waiting)
  const all = await ledger.use((store) => store.rules(user, session, toolName))
  const { rules } = narrowRules(all, needed)
  const released = waiting.map(async (record) => {
    const rule =
      findDeny(rules, record) ?? (mayAllow(record) && findAllow(rules, record, grantFor(record)))
    if (rule && (await refresh(context, record))?.phase === 'pending') {
      await ledger.decide(record, ruleVerdict(rule))
    }
  })
  await Promise.all(released)
}
