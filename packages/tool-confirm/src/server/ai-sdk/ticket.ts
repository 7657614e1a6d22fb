import type { ApprovalState, Gate, GateRun } from '../types.ts'

/** Who a request is for, and its way through the gate. */
export interface Turn {
  gate: Gate
  run: GateRun
  user: string
  session: string
}

/** One tool call in the SDK's terms. */
export interface Call {
  toolCallId: string
  toolName: string
  input: unknown
}

/** Ties one of the SDK's calls to its record at the gate. */
export interface Ticket {
  call: Call
  state: ApprovalState
  /** The tool was handed this ticket, so a namesake of the call cannot take it. */
  used?: boolean
  /** The tool yields its output bit by bit. */
  streams?: boolean
}

/** The state of a call that is refused outside the gate's own record. */
export function refused(approvalId: string, reason: string): ApprovalState {
  const message = `The call was refused, so the tool did not run. ${reason}`
  return { approvalId, status: 'denied', by: 'policy', choices: [], reason, message }
}

/** Models repeat call ids, even within a step, so the input must be the very same value too. */
export function isFor({ call }: Ticket, { toolCallId, toolName, input }: Call): boolean {
  return call.toolCallId === toolCallId && call.toolName === toolName && call.input === input
}
