import type { ToolPart } from '../core/protocol/tool-part.ts'
import { isOpen } from '../core/approval/status.ts'
import type { Approval } from '../core/types.ts'

/** Each state's label, and the status style that goes with it. */
export const CARD_STATES = {
  preparing: ['statePreparing', 'tc-busy'],
  requested: ['stateRequested', ''],
  waiting: ['stateWaiting', 'tc-waiting'],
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

/** The approval speaks first: some servers end a denied call with an ordinary result. */
export function cardState({ state, approvalId }: ToolPart, approval?: Approval): CardState {
  const status = approval?.status
  if (isOpen(status)) return 'waiting'
  if (status && status !== 'allowed') return status
  if (state !== 'started') return state
  // A gated part whose approval this store never saw, as in a restored chat, may not be running.
  return approvalId && !approval ? 'requested' : 'running'
}
