import type { Answer, ApprovalRequest } from '../../core/types.ts'
import { messageOf } from '../../core/values.ts'
import { errorBecause } from '../../core/why.ts'
import { ALLOW_ONCE, DENY_ONCE } from '../shared/once-choices.ts'
import type { Action, Review } from './interrupts.ts'
import { refusesEdit } from './rerun.ts'

interface EditedAction {
  name: string
  args: Record<string, unknown>
}

/** The answer about one call. Each mode reads one spelling of an edit, so both are sent. */
export type Decision =
  | { type: 'approve' }
  | { type: 'reject'; message?: string }
  | { type: 'edit'; editedAction: EditedAction; edited_action: EditedAction }

/**
 * The value for `new Command({ resume })`, keyed by interrupt id. A `HumanInterrupt` has its list of
 * responses here instead, so pass the value on unread.
 */
export type LangGraphResume = Record<string, Decision | { decisions: Decision[] }>

/** The answer to one request of a `HumanInterrupt`. */
export type HumanResponse =
  | { type: 'accept' | 'edit'; args: { action: string; args: Record<string, unknown> } }
  | { type: 'response'; args: string }
  | { type: 'ignore'; args: null }

/** What a card may offer. Local rules apply only where both allowing and denying can be sent. */
export function choicesForAction({
  allowed,
  denials,
}: Action): Pick<ApprovalRequest, 'choices' | 'accepts'> {
  const editedArgs = allowed.includes('edit')
  const canAllow = editedArgs || allowed.includes('approve')
  const canDeny = allowed.includes('reject')
  const choices = canAllow && canDeny ? undefined : [canAllow ? ALLOW_ONCE : DENY_ONCE]
  return { choices, accepts: { reason: denials?.respond ?? canDeny, editedArgs } }
}

/** The decision for an answer, or a rejection if there is none. Throws rather than give a bad one. */
function decisionFor(action: Action, answer: Answer | undefined): Decision {
  const { name, args, allowed } = action
  const { choice, reason, editedArgs } = answer ?? {}
  if (choice?.effect !== 'allow') {
    if (!allowed.includes('reject'))
      throw errorBecause('Nothing was sent: {tool} needs an answer.', { tool: name })
    return { type: 'reject', ...(reason && { message: reason }) }
  }
  if (editedArgs === undefined && allowed.includes('approve')) return { type: 'approve' }
  // Where only `edit` allows, Allow is an edit that changes nothing.
  const edited = { name, args: (editedArgs ?? args) as Action['args'] }
  return { type: 'edit', editedAction: edited, edited_action: edited }
}

function toHumanResponse(
  { name: action, args, denials }: Action,
  decision: Decision,
): HumanResponse {
  if (decision.type === 'approve') return { type: 'accept', args: { action, args } }
  if (decision.type === 'edit')
    return { type: 'edit', args: { action, args: decision.editedAction.args } }
  if (!decision.message && denials?.ignore) return { type: 'ignore', args: null }
  const reason = decision.message ? ` Their reason: ${decision.message}` : ''
  return { type: 'response', args: `The user denied this call. Do not run it.${reason}` }
}

/** What one interrupt is resumed with. `answers` are in the order of its actions. */
export function resumeValueFor(
  { form, actions }: Review,
  answers: (Answer | undefined)[],
): unknown {
  const decisions = actions.map((action, index) => decisionFor(action, answers[index]))
  if (form === 'per-call') return decisions[0]
  if (form === 'batched') return { decisions }
  // A list even for a single request, as LangChain's own Agent Inbox sends it.
  return decisions.map((decision, index) => toHumanResponse(actions[index]!, decision))
}

/** Whether a graph's error is its refusal of an edit, which it has then not stored. */
export function isSchemaError(error: unknown, value: LangGraphResume): boolean {
  const hasEdit = Object.values(value).some((one) => 'type' in one && one.type === 'edit')
  return hasEdit && refusesEdit(messageOf(error))
}
