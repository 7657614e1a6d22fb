import type { ReasonCode } from '../../core/reasons.ts'
import type { Approval } from '../../core/types.ts'
import type { Kit } from '../provider/context.ts'

const REASON_TOO_LONG: ReasonCode = 'The reason is longer than {limit}.'

/** The box at which a refusal is shown, if it is about something that the person typed there. */
export function placeOfRefusal(
  approval: Approval,
  { store, slots }: Kit,
): 'edit' | 'reason' | undefined {
  const { errorWhy } = approval
  if (!errorWhy) return undefined
  const { editing, reason } = store.drafts.get(approval)
  if (reason && errorWhy.code === REASON_TOO_LONG) return 'reason'
  return editing && !slots.Editor && errorWhy.values?.field ? 'edit' : undefined
}
