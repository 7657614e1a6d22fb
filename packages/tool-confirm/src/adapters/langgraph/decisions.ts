import type { Answer, ApprovalRequest } from '../../core/types.ts'
import { checkEditFits } from '../shared/check-edit.ts'
import { ALLOW_ONCE, DENY_ONCE } from '../shared/once-choices.ts'
import type { Action } from './interrupts.ts'

interface EditedAction {
  name: string
  args: Record<string, unknown>
}

/** The answer about one call. Each mode reads one spelling of an edit, so both are sent. */
export type Decision =
  | { type: 'approve' }
  | { type: 'reject'; message?: string }
  | { type: 'edit'; editedAction: EditedAction; edited_action: EditedAction }

/** The value for `new Command({ resume })`, keyed by interrupt id. */
export type LangGraphResume = Record<string, Decision | { decisions: Decision[] }>

/** What a card may offer. Local rules apply only where both allowing and denying can be sent. */
export function choicesForAction({
  allowed,
}: Action): Pick<ApprovalRequest, 'choices' | 'accepts'> {
  const editedArgs = allowed.includes('edit')
  const canAllow = editedArgs || allowed.includes('approve')
  const canDeny = allowed.includes('reject')
  const choices = canAllow && canDeny ? undefined : [canAllow ? ALLOW_ONCE : DENY_ONCE]
  return { choices, accepts: { reason: canDeny, editedArgs } }
}

/** The decision for an answer, or a rejection if there is none. Throws rather than give a bad one. */
export function decisionFor(action: Action, answer: Answer | undefined): Decision {
  const { name, args, allowed, argsSchema } = action
  const { choice, reason, editedArgs } = answer ?? {}
  if (choice?.effect !== 'allow') {
    if (!allowed.includes('reject')) throw new Error(`Nothing was sent: ${name} needs an answer.`)
    return { type: 'reject', ...(reason && { message: reason }) }
  }
  if (editedArgs === undefined && allowed.includes('approve')) return { type: 'approve' }
  checkEditFits(editedArgs, argsSchema)
  // Where only `edit` allows, Allow is an edit that changes nothing.
  const edited = { name, args: (editedArgs ?? args) as Action['args'] }
  return { type: 'edit', editedAction: edited, edited_action: edited }
}
