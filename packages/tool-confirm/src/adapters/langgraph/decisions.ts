import type { Answer } from '../../core/types.ts'
import { messageOf } from '../../core/values.ts'
import { errorBecause } from '../../core/why.ts'
import type { Answers } from '../shared/paused-call.ts'
import { refusalFor } from '../shared/resume-errors.ts'
import type { ReviewedCall } from './calls.ts'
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

/**
 * The decision for an answer, or a rejection if there is none. Refuses rather than give a bad one,
 * which a batched interrupt would store, and then fail on every later answer.
 */
function decisionFor(action: Action, answer: Answer | undefined): Decision {
  const { name, args, allowed } = action
  const { choice, reason, editedArgs } = answer ?? {}
  if (choice?.effect !== 'allow') {
    if (allowed.includes('reject')) return { type: 'reject', ...(reason && { message: reason }) }
    throw refusalFor(errorBecause('Nothing was sent: {tool} needs an answer.', { tool: name }))
  }
  if (editedArgs === undefined && allowed.includes('approve')) return { type: 'approve' }
  // Where only `edit` allows, Allow is an edit that changes nothing.
  const edited = { name, args: (editedArgs ?? args) as Action['args'] }
  return { type: 'edit', editedAction: edited, edited_action: edited }
}

/** The same decision, as a `HumanInterrupt` takes it. */
function toHumanResponse({ name: action, args, denials }: Action, decision: Decision): object {
  if (decision.type === 'approve') return { type: 'accept', args: { action, args } }
  if (decision.type === 'edit') {
    return { type: 'edit', args: { action, args: decision.editedAction.args } }
  }
  if (!decision.message && denials?.ignore) return { type: 'ignore', args: null }
  const reason = decision.message ? ` Their reason: ${decision.message}` : ''
  return { type: 'response', args: `The user denied this call. Do not run it.${reason}` }
}

/** What one interrupt is resumed with. */
export function resumeValueFor(review: Review, calls: ReviewedCall[], answers: Answers): unknown {
  const own = calls.filter((call) => call.review === review)
  const decisions = own.map((call) => decisionFor(call.action, answers.get(call)))
  if (review.form === 'per-call') return decisions[0]
  if (review.form === 'batched') return { decisions }
  // A list even for a single request, as LangChain's own Agent Inbox sends it.
  return own.map(({ action }, index) => toHumanResponse(action, decisions[index]!))
}

/** Whether a graph's error is its refusal of an edit, which it has then not stored. */
export function isSchemaError(error: unknown, value: LangGraphResume): boolean {
  const hasEdit = Object.values(value).some((one) => 'type' in one && one.type === 'edit')
  return hasEdit && refusesEdit(messageOf(error))
}
