import { findAllow, findDeny, replaces, ruleFor } from '../../core/rules/matching.ts'
import type { Choice, Rule } from '../../core/types.ts'
import { stableJson } from '../../core/values.ts'
import { InputError } from '../errors.ts'
import type { RuleChange } from '../ledger/ledger.ts'
import { refresh } from '../ledger/lookup.ts'
import type { GateContext } from '../runtime/context.ts'
import type { EditedArgs, StoredApproval } from '../stores/stored-approval.ts'
import { approversOf } from './approvers.ts'
import { grantFor } from './policy.ts'
import { ruleVerdict } from './verdicts.ts'

/** The rule that a remembering choice saves, and those that it replaces. */
export async function ruleChange(
  { ledger }: GateContext,
  record: StoredApproval,
  choice: Choice,
  edit: EditedArgs | undefined,
): Promise<RuleChange> {
  const grant = grantFor(record)
  if (edit && stableJson(grantFor(record, edit.json)) !== stableJson(grant)) {
    throw new InputError(
      `${choice.id} would remember ${choice.covers}, which does not describe the edited call. Use allow_once.`,
    )
  }
  const addRule = ruleFor(choice, record, grant)
  if (!addRule) throw new InputError('This call cannot be remembered. Use allow_once.')
  const { rules } = await ledger.rulesFor(record)
  return { addRule, dropRules: rules.filter((old) => replaces(addRule, old)) }
}

/** Lets the user's rules answer the calls to the tool of a new one that were already waiting. */
export async function releaseMatching(
  context: GateContext,
  user: string,
  { session, toolName }: Rule,
  keepWaiting: ReadonlySet<string>,
): Promise<void> {
  const { ledger, settings } = context
  const listed = await ledger.use((store) => store.pending(user, undefined, { session, toolName }))
  const waiting = listed.filter(
    (record) =>
      record.toolName === toolName &&
      (session === undefined || record.session === session) &&
      !keepWaiting.has(record.id),
  )
  if (waiting.length === 0) return
  const { rules } = await ledger.use((store) => store.rules(user, session, toolName))
  const released = waiting.map(async (record) => {
    const mayAllow =
      record.choices.some(({ id }) => id === 'allow_session') && !approversOf(settings, record)
    const rule = findDeny(rules, record) ?? (mayAllow && findAllow(rules, record, grantFor(record)))
    if (rule && (await refresh(context, record))?.phase === 'pending') {
      await ledger.decide(record, ruleVerdict(rule))
    }
  })
  await Promise.all(released)
}
