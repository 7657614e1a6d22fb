import type { Choice, FinalStatus, Outcome } from '../types.ts'

/** How a guarded call ended. Only `done` and `failed` mean that the tool ran. */
export type CallStatus = 'done' | 'failed' | 'denied' | 'expired' | 'cancelled'

/** A call begins. It waits for a person only when `awaiting_confirmation` is true. */
export interface ToolStartFrame {
  type: 'tool_start'
  tool_name: string
  tool_call_id: string
  arguments: unknown
  approval_id: string
  awaiting_confirmation: boolean
  server?: string
  agent?: string
  message?: string
  repeat?: boolean
  choices?: Choice[]
  expires_in_ms?: number
  args_digest?: string
  accepts?: { reason?: boolean; editedArgs?: boolean }
  /** The server takes `DELETE approvals/:id`, which is how Stop reaches it. */
  cancellable?: boolean
  /** The session to name in the answer. */
  session_id?: string
}

/** An approval has ended, whoever or whatever ended it. */
export interface ToolDecisionFrame {
  type: 'tool_decision'
  approval_id: string
  status: Exclude<FinalStatus, 'unknown'>
  by: NonNullable<Outcome['by']>
  reason?: string
  rule?: Outcome['rule']
  /** The id of the choice that won, when a person decided. */
  decision?: string
  edited_args?: unknown
  /** Tells an edit to `null` from a field that is left out. */
  edited?: boolean
}

/** A call is over. `result` is the tool's value as text, or the message that the model gets. */
export interface ToolEndFrame {
  type: 'tool_end'
  tool_name: string
  tool_call_id: string
  approval_id: string
  status: CallStatus
  result: string
  /** The call was allowed, then stopped or blocked before the tool was called. */
  withdrawn?: boolean
}

/** What the gate gives to `emit`. */
export type GateFrame = ToolStartFrame | ToolDecisionFrame | ToolEndFrame

/** A waiting call, as `GET pending` lists it. */
export interface PendingFrame extends ToolStartFrame {
  scope: string
  session_id: string
}

/** The reply to `GET approvals/:id`: the fields of its `tool_decision`, once there is one. */
export interface ApprovalReply extends Partial<Omit<ToolDecisionFrame, 'type' | 'status'>> {
  approval_id: string
  status: 'pending' | ToolDecisionFrame['status']
  /** Absent until the tool starts. `started` with nothing after it: running, or its process died. */
  outcome?: 'started' | 'done' | 'failed' | 'withdrawn'
}

/** One line of the audit log. Decision, execution attempt and outcome are separate events. */
export interface AuditEvent {
  id: string
  type: 'requested' | 'decided' | 'execution_started' | 'execution_finished'
  /** Milliseconds since the epoch. */
  at: number
  approvalId: string
  user: string
  session: string
  scope: string
  toolName: string
  server?: string
  argsDigest: string
  /** On `decided`. */
  status?: ToolDecisionFrame['status']
  by?: Outcome['by']
  decision?: string
  reason?: string
  rule?: Outcome['rule']
  /** On `decided`: the person changed the arguments, and `argsDigest` is that of the new ones. */
  edited?: boolean
  receipt?: string
  /** On `execution_finished`. */
  outcome?: 'done' | 'failed'
}

/** The reply to `GET audit?limit=&cursor=`, newest first. `next` is the cursor of the next page. */
export interface AuditPage {
  events: AuditEvent[]
  next?: string
}
