import { claimOf } from '../core/approval/claim.ts'
import type { ToolPart } from '../core/tool-part.ts'
import type { Approval } from '../core/types.ts'

/** Each state's label, and the status style that goes with it. */
export const CARD_STATES = {
  preparing: ['statePreparing', 'tc-busy'],
  requested: ['stateRequested', ''],
  waiting: ['stateWaiting', 'tc-waiting'],
  allowed: ['allowed', 'tc-allowed'],
  running: ['stateRunning', 'tc-busy'],
  done: ['stateDone', 'tc-allowed'],
  failed: ['stateFailed', 'tc-denied'],
  denied: ['stateDenied', 'tc-denied'],
  expired: ['stateExpired', ''],
  cancelled: ['stateCancelled', ''],
  unknown: ['stateUnknown', 'tc-unknown'],
  'not-run': ['stateNotRun', ''],
  interrupted: ['stateInterrupted', 'tc-unknown'],
} as const

/** What a card says about its call. */
export type CardState = keyof typeof CARD_STATES

function partState({ state, approvalId }: ToolPart, approval?: Approval): CardState {
  if (state !== 'started') return state
  // A gated part whose approval this store never saw, as in a restored chat, may not be running.
  return approvalId && !approval ? 'requested' : 'running'
}

/** The approval speaks first: some servers end a denied call with an ordinary result. */
export function cardState(part: ToolPart, approval?: Approval): CardState {
  if (!approval) return partState(part)
  const { status } = approval
  const claim = claimOf(approval)
  if (claim === 'may-have-run') return 'unknown'
  if (status === 'denied' || status === 'expired' || status === 'cancelled') return status
  const hasEnded = part.state === 'done' || part.state === 'failed'
  // The host's agent runs it, and may never report what became of it.
  if (claim === 'allowed' && part.delegated && !hasEnded && part.state !== 'not-run') return claim
  if (claim === 'allowed' || (claim === 'running' && hasEnded)) return partState(part, approval)
  return claim as Exclude<typeof claim, 'ended-here'>
}
