import type { Approval, Execution } from '../types.ts'
import { isOpen } from './status.ts'

/**
 * What may be said of a call. `ended-here` and `allowed` claim nothing about the tool: the first
 * is a wait that ended with no word from the server, the second an allow with no news since.
 */
export type Claim = 'waiting' | 'ended-here' | 'may-have-run' | 'allowed' | Execution

/** What the evidence supports. The card, the stored history and the model are all told this. */
export function claimOf({
  status,
  confirmed = true,
  execution,
}: Pick<Approval, 'status' | 'confirmed' | 'execution'>): Claim {
  if (isOpen(status)) return 'waiting'
  if (status === 'unknown') return 'may-have-run'
  if (status === 'allowed') return confirmed ? (execution ?? 'allowed') : 'may-have-run'
  return confirmed ? 'not-run' : 'ended-here'
}

/** Whether the evidence is complete: the tool has ended, or will never run. */
export function isClosed(call: Parameters<typeof claimOf>[0]): boolean {
  const claim = claimOf(call)
  return claim === 'not-run' || claim === 'done' || claim === 'failed'
}

/** What the model is told of a call that waits for a second person while its chat goes on. */
export const WAITS_FOR_APPROVER =
  "This call waits for a second person's approval, and has not run. Do not send it again."
