import { parseDecision } from '../../core/parse-decision.ts'
import type { Choice, Decision } from '../../core/types.ts'
import { messageOf } from '../../core/values.ts'
import { because } from '../../core/why.ts'
import { InputError, inputError, logFailure } from '../errors.ts'
import {
  APPROVER_CHOICES,
  approversOf,
  checkActor,
  isApprover,
  isFormerApprover,
} from '../ledger/approvers.ts'
import { ruleMention } from '../ledger/verdicts.ts'
import { type Answered, isOverdue } from '../ledger/views.ts'
import { type Limits, pastLimit } from '../limits.ts'
import type { GateContext } from '../runtime/context.ts'
import type { Settings } from '../settings.ts'
import type { StoredApproval, Verdict } from '../stores/contract.ts'
import type { Resolution } from '../types.ts'
import { checkKey } from './check-options.ts'
import { isSameCall, OTHER_CALL } from './consume.ts'
import { checkEdit } from './edit.ts'
import { decidePending, refresh } from './ending.ts'
import { checkPick, releaseMatching, ruleChange } from './remember.ts'

const ANSWER_NAMES = [
  'decision',
  'reason',
  'editedArgs',
  'reach',
  'times',
  'keepWaiting',
  'call',
  'actor',
]

const NOT_OFFERED = because('The decision is unknown, or is not one that this request offers.')

function readDecision(text: string): Decision {
  try {
    return parseDecision(text)
  } catch (error) {
    throw new InputError(messageOf(error), 400, NOT_OFFERED)
  }
}

/** Throws on a mistake in an answer that shows without its call. */
function checkAnswer(answer: Resolution, limits: Limits): void {
  checkKey('gate.resolve', answer, ANSWER_NAMES)
  const { reason, keepWaiting: ids, actor } = answer
  if (reason != null && typeof reason !== 'string') throw new InputError('The reason must be text.')
  if (reason && reason.length > limits.reasonLength) {
    throw pastLimit('The reason is longer than {limit}.', limits, 'reasonLength')
  }
  if (ids != null && !(Array.isArray(ids) && ids.every((id) => typeof id === 'string'))) {
    throw new InputError('The calls to keep waiting must be an array of approval ids.')
  }
  if (actor !== undefined) checkActor(actor, limits)
}

/** Some clients write `null` for a field that they leave out, so it is an edit only where one is offered. */
function hasEdit({ editable }: StoredApproval, { editedArgs }: Resolution): boolean {
  return editedArgs === null ? editable === true : editedArgs !== undefined
}

function needsRole(approvers: readonly string[]): InputError {
  const code = 'Only someone else, with the role {roles}, can allow this call.'
  return inputError(code, { roles: approvers.join(' or ') }, 403)
}

/** The choice that a decision names, among those that the asker or the second person has. */
function readChoice(
  settings: Settings,
  record: StoredApproval,
  decision: Decision,
  approver: string | undefined,
): Choice {
  const approvers = approversOf(settings, record)
  if (approvers && !approver && decision.startsWith('allow')) throw needsRole(approvers)
  const choices = approver ? APPROVER_CHOICES : record.choices
  const choice = choices.find(({ id }) => id === decision)
  if (choice) return choice
  const offered = choices.map(({ id }) => id).join(', ')
  const message = `${decision} is not offered for this call. Use one of: ${offered}.`
  throw new InputError(message, 400, NOT_OFFERED)
}

/** Applies an answer if it is the first. One that cannot be taken throws before any write. */
export async function resolveAnswer(
  context: GateContext,
  answer: Resolution & { args?: unknown },
): Promise<Answered> {
  const { ledger, settings } = context
  checkAnswer(answer, settings.limits)
  const decision = readDecision(answer.decision)
  const { actor, args, keepWaiting } = answer
  const stored = await ledger.find(answer)
  const other = actor?.user === answer.user ? undefined : actor
  if (stored && other && isFormerApprover(settings, stored, other)) {
    throw needsRole(approversOf(settings, stored)!)
  }
  // To someone with no right to a call, there is none.
  if (!stored || (other && !isApprover(settings, stored, other))) return { resolved: false }
  const record = await refresh(context, stored)
  if (record && answer.call && !isSameCall(context, record, answer.call)) {
    throw inputError(OTHER_CALL)
  }
  if (record?.phase !== 'pending') return { resolved: false, record }

  const approver = other?.user
  const choice = readChoice(settings, record, decision, approver)
  checkPick(record, choice, answer)
  const status = choice.effect === 'allow' ? 'allowed' : 'denied'
  // A call can be spread into an answer, so other `args` than its own are an edit by the wrong name.
  if (
    status === 'allowed' &&
    args !== undefined &&
    !isSameCall(context, record, { ...record, args })
  ) {
    throw new InputError("gate.resolve: args are not the call's. An edit goes in editedArgs.")
  }
  const edits = status === 'allowed' && hasEdit(record, answer)
  const edit = edits ? await checkEdit(context, record, answer.editedArgs) : undefined
  const rules = choice.remember && (await ruleChange(context, record, choice, answer, edit))
  const added = rules?.addRule
  const rule = added && ruleMention(added)
  const reason = answer.reason?.trim() || undefined
  const verdict: Verdict = { status, by: 'user', decision, reason, edit, rule, approver }
  const decided = !isOverdue(record) && (await decidePending(context, record, verdict, rules))
  if (!decided) return { resolved: false, record: await refresh(context, await ledger.get(record)) }
  if (added) {
    // The answer has won. If this fails, the other calls go on waiting with their buttons.
    await releaseMatching(context, record.user, added, new Set(keepWaiting)).catch((error) => {
      logFailure('a new rule was not applied to the waiting calls', error)
    })
  }
  return { resolved: true, record: decided }
}
