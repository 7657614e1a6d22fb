import type { ApprovalStatus, Choice, FinalStatus } from '../types.ts'

/** The ways in which an approval can end. */
export const FINAL_STATUSES: readonly FinalStatus[] = [
  'allowed',
  'denied',
  'expired',
  'cancelled',
  'unknown',
]

/** Whether an approval can take an answer. */
export function isAnswerable(status?: ApprovalStatus): status is 'pending' | 'staged' {
  return status === 'pending' || status === 'staged'
}

/** Whether an approval has yet to end. */
export function isOpen(status?: ApprovalStatus): status is 'pending' | 'staged' | 'sending' {
  return isAnswerable(status) || status === 'sending'
}

/** Whether an approval ended by someone's decision. */
export function isVerdict(status: ApprovalStatus): status is 'allowed' | 'denied' {
  return status === 'allowed' || status === 'denied'
}

/** How an approval ends if this choice wins. */
export function statusAskedBy({ effect }: Choice): 'allowed' | 'denied' {
  return effect === 'allow' ? 'allowed' : 'denied'
}
