import { parseDecision } from '../../core/protocol/parse-decision.ts'
import { findAllow, findDeny, replaces, ruleFor } from '../../core/rules/matching.ts'
import type { Choice, Decision, Rule } from '../../core/types.ts'
import { messageOf, stableJson } from '../../core/values.ts'
import { isSameCall } from './consume.ts'
import type { GateContext } from '../runtime/context.ts'
import { checkEdit, checkEditName } from './edit.ts'
import { InputError, logFailure } from '../errors.ts'
import type { RuleChange } from '../ledger/ledger.ts'
import { nameLimit } from '../limits.ts'
import { findApproval, isOverdue, refresh } from '../ledger/lookup.ts'
import { grantFor, ruleVerdict } from './policy.ts'
import type { EditedArgs, StoredApproval, Verdict } from '../stores/stored-approval.ts'
import type { ApprovalKey, Resolution, ResolveResult } from '../types.ts'

function tooLate(record: StoredApproval | undefined): ResolveResult {
  return record?.verdict ? { resolved: false, status: record.verdict.status } : { resolved: false }
}

function readDecision(text: string): Decision {
  try {
    return parseDecision(text)
  } catch (error) {
    throw new InputError(messageOf(error))
  }
}

function readReason({ settings: { limits } }: GateContext, reason: unknown): string | undefined {
  if (reason == null) return undefined
  if (typeof reason !== 'string') throw new InputError('The reason must be text.')
  if (reason.length > limits.reasonLength) {
    throw new InputError(`The reason is longer than ${nameLimit(limits, 'reasonLength')}.`, 413)
  }
  return reason.trim() || undefined
}

/** Some clients write `null` for a field that they leave out, so it is an edit only where one is offered. */
function hasEdit({ editable }: StoredApproval, { editedArgs }: Resolution): boolean {
  return editedArgs === null ? editable === true : editedArgs !== undefined
}

/** The rule that a remembering choice saves, and those that it replaces. */
async function ruleChange(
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
  const { rules } = await ledger.use((store) => store.rules(record.user, record.session))
  return { addRule, dropRules: rules.filter((old) => replaces(addRule, old)) }
}

/** Lets the user's rules answer the calls to the tool of a new one that were already waiting. */
async function releaseMatching(context: GateContext, user: string, added: Rule): Promise<void> {
  const { ledger } = context
  const [pending, { rules }] = await Promise.all([
    ledger.use((store) => store.pending(user)),
    ledger.use((store) => store.rules(user, added.session)),
  ])
  const released = pending.map(async (record) => {
    if (record.toolName !== added.toolName) return
    if (added.session !== undefined && record.session !== added.session) return
    const mayAllow = record.choices.some(({ id }) => id === 'allow_session')
    const rule = findDeny(rules, record) ?? (mayAllow && findAllow(rules, record, grantFor(record)))
    if (rule && (await refresh(context, record))?.phase === 'pending') {
      await ledger.decide(record, ruleVerdict(rule))
    }
  })
  await Promise.all(released)
}

/** Applies an answer if it is the first. One that cannot be taken throws before any write. */
export async function resolveAnswer(
  context: GateContext,
  answer: Resolution,
): Promise<ResolveResult> {
  checkEditName(answer, 'editedArgs')
  const decision = readDecision(answer.decision)
  const reason = readReason(context, answer.reason)
  const record = await findApproval(context, answer)
  if (record && answer.call && !(await isSameCall(context, record, answer.call))) {
    throw new InputError('The answer is for another tool or other arguments than the approval.')
  }
  if (record?.phase !== 'pending') return tooLate(record)
  const choice = record.choices.find(({ id }) => id === decision)
  if (!choice) {
    const offered = record.choices.map(({ id }) => id).join(', ')
    throw new InputError(`${decision} is not offered for this call. Use one of: ${offered}.`)
  }
  const status = choice.effect === 'allow' ? 'allowed' : 'denied'
  const edits = status === 'allowed' && hasEdit(record, answer)
  const edit = edits ? await checkEdit(context, record, answer.editedArgs) : undefined
  const rules = choice.remember && (await ruleChange(context, record, choice, edit))
  const added = rules?.addRule
  const rule = added && { id: added.id, covers: added.covers }
  const verdict: Verdict = { status, by: 'user', decision, reason, edit, rule }
  if (isOverdue(record) || !(await context.ledger.decide(record, verdict, rules))) {
    return tooLate(await findApproval(context, answer))
  }
  if (added) {
    // The answer has won. If this fails, the other calls go on waiting with their buttons.
    await releaseMatching(context, record.user, added).catch((error: unknown) => {
      logFailure('a new rule was not applied to the waiting calls', error)
    })
  }
  return { resolved: true, status }
}

/** Stop: cancels a waiting call, and ends the run that it belongs to. */
export async function stopCall(context: GateContext, key: ApprovalKey): Promise<ResolveResult> {
  const record = await findApproval(context, key)
  if (!record) return tooLate(record)
  const verdict: Verdict = { status: 'cancelled', by: 'user', stop: true }
  const won = record.phase === 'pending' && (await context.ledger.decide(record, verdict))
  if (won) return { resolved: true, status: 'cancelled' }
  // Too late for this call, but the person still wants the turn to end.
  if (record.owner?.gate === context.presence.gate) context.streams.get(record.owner.run)?.abort()
  return tooLate(await findApproval(context, key))
}
