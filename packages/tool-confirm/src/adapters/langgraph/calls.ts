import type { ApprovalRequest } from '../../core/types.ts'
import type { PausedCall } from '../shared/paused-call.ts'
import { fieldsBut, firstText, recordOf } from '../shared/fields.ts'
import { ALLOW_ONCE, DENY_ONCE } from '../shared/once-choices.ts'
import { type Action, type Review, reviewsOf } from './interrupts.ts'
import { createLocator, type Place } from './messages.ts'

/** One call that an interrupt asks about. */
export interface ReviewedCall extends PausedCall, Pick<Place, 'origin'> {
  review: Review
  action: Action
}

/** What a card shows and offers. Local rules apply only where both allowing and denying can be sent. */
function describeAction(action: Action): Omit<ApprovalRequest, 'approvalId'> {
  const { name, args, facts, argsSchema, allowed, denials } = action
  // The middleware's default text repeats what the card shows.
  const [own] = firstText(action.description)?.split(`\n\nTool: ${name}\nArgs: `) ?? []
  const message = own === 'Tool execution requires approval' ? undefined : own
  const description = firstText(recordOf(argsSchema).description, message)
  const canAllow = allowed.includes('edit') || allowed.includes('approve')
  const canDeny = allowed.includes('reject')
  return {
    toolName: name,
    args,
    message,
    facts,
    declaration: fieldsBut({ description, inputSchema: argsSchema }),
    choices: canAllow && canDeny ? undefined : [canAllow ? ALLOW_ONCE : DENY_ONCE],
    accepts: { reason: denials?.respond ?? canDeny, editedArgs: allowed.includes('edit') },
  }
}

/** The calls that some interrupts of a result ask about. */
export function readCalls(paused: unknown, reviews: Review[]): ReviewedCall[] {
  const locate = createLocator(paused)
  return reviews.flatMap((review) =>
    review.actions.map((action, index) => {
      const { id, key, form } = review
      const { toolCallId, occurrence, origin } = locate(action)
      const approvalId = form === 'per-call' ? id : `${id}:${index}`
      const request = { approvalId, toolCallId, occurrence, ...describeAction(action) }
      const call = { review, action, key, request, editSchema: action.argsSchema, sent: [] }
      // A graph of the host's own may write the same messages for a call that ran and one that did not.
      return form === 'human' ? call : { ...call, origin }
    }),
  )
}

/** Whether a result still waits for the answer to a call. */
export function stillWaits(result: unknown, call: ReviewedCall): boolean {
  return reviewsOf(result).some(({ key }) => key === call.key)
}
