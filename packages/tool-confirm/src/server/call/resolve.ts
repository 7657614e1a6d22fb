import { parseDecision } from '../../core/parse-decision.ts'
import type { Choice, Decision } from '../../core/types.ts'
import { messageOf } from '../../core/values.ts'
import { InputError, logFailure } from '../errors.ts'
import { findApproval, findRecord, isOverdue, refresh } from './lookup.ts'
import type { Answered } from '../ledger/views.ts'
import { checkLength, type Limits } from '../limits.ts'
import type { Settings } from '../settings.ts'
import type { GateContext } from '../runtime/context.ts'
import type { StoredApproval, Verdict } from '../stores/contract.ts'
import type { Resolution } from '../types.ts'
import { APPROVER_CHOICES, approversOf, checkActor, isApprover } from '../ledger/approvers.ts'
import { isSameCall } from './consume.ts'
import { checkEdit, checkEditName } from './edit.ts'
import { releaseMatching, ruleChange } from './remember.ts'
import { ruleMention } from '../ledger/verdicts.ts'

function readDecision(text: string): Decision {
  try {
    return parseDecision(text)
  } catch (error) {
    throw new InputError(messageOf(error))
  }
}

function readReason(reason: unknown, limits: Limits): string | undefined {
  if (reason == null) return undefined
  if (typeof reason !== 'string') throw new InputError('The reason must be text.')
  checkLength('reason', reason, limits, 'reasonLength')
  return reason.trim() || undefined
}

function readKeepWaiting(ids: unknown): string[] {
  if (ids == null) return []
  if (Array.isArray(ids) && ids.every((id) => typeof id === 'string')) return ids
  throw new InputError('The calls to keep waiting must be an array of approval ids.')
}

/** Some clients write `null` for a field that they leave out, so it is an edit only where one is offered. */
function hasEdit({ editable }: StoredApproval, { editedArgs }: Resolution): boolean {
  return editedArgs === null ? editable === true : editedArgs !== undefined
}

/** The choice that a decision names, among those that the asker or the second person has. */
function readChoice(
  settings: Settings,
  record: StoredApproval,
  decision: Decision,
  approver: string | undefined,
): Choice {
  const approvers = approversOf(settings, record)
  if (approvers && !approver && decision.startsWith('allow')) {
    const roles = approvers.join(' or ')
    throw new InputError(`Only someone else, with the role ${roles}, can allow this call.`, 403)
  }
  const choices = approver ? APPROVER_CHOICES : record.choices
  const choice = choices.find(({ id }) => id === decision)
  if (choice) return choice
  const offered = choices.map(({ id }) => id).join(', ')
  throw new InputError(`${decision} is not offered for this call. Use one of: ${offered}.`)
}

/** The record that an answer is for. To someone with no right to it, there is none. */
async function findAnswered(
  context: GateContext,
  answer: Resolution,
): Promise<{ record?: StoredApproval; approver?: string }> {
  const { actor } = answer
  if (actor !== undefined) checkActor(actor, context.settings.limits)
  const stored = await findRecord(context, answer)
  if (!stored) return {}
  const isAsker = !actor || actor.user === stored.user
  if (!isAsker && !isApprover(context.settings, stored, actor)) return {}
  return { record: await refresh(context, stored), approver: isAsker ? undefined : actor.user }
}

/** Applies an answer if it is the first. One that cannot be taken throws before any write. */
export async function resolveAnswer(context: GateContext, answer: Resolution): Promise<Answered> {
  const { ledger, settings } = context
  checkEditName(answer, 'editedArgs')
  const decision = readDecision(answer.decision)
  const reason = readReason(answer.reason, settings.limits)
  const keepWaiting = readKeepWaiting(answer.keepWaiting)
  const { record, approver } = await findAnswered(context, answer)
  if (record && answer.call && !(await isSameCall(context, record, answer.call))) {
    throw new InputError('The answer is for another tool or other arguments than the approval.')
  }
  if (record?.phase !== 'pending') return { resolved: false, record }

  const choice = readChoice(settings, record, decision, approver)
  const status = choice.effect === 'allow' ? 'allowed' : 'denied'
  const edits = status === 'allowed' && hasEdit(record, answer)
  const edit = edits ? await checkEdit(context, record, answer.editedArgs) : undefined
  const rules = choice.remember && (await ruleChange(context, record, choice, edit))
  const added = rules?.addRule
  const rule = added && ruleMention(added)
  const verdict: Verdict = { status, by: 'user', decision, reason, edit, rule, approver }
  const decided = !isOverdue(record) && (await ledger.decide(record, verdict, rules))
  if (!decided) return { resolved: false, record: await findApproval(context, answer) }
  if (added) {
    // The answer has won. If this fails, the other calls go on waiting with their buttons.
    await releaseMatching(context, record.user, added, new Set(keepWaiting)).catch((error) => {
      logFailure('a new rule was not applied to the waiting calls', error)
    })
  }
  return { resolved: true, record: decided }
}
