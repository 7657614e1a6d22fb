import type { AskReason } from '../core/rules/covered-part.ts'
import type { Choice, Declaration, FinalStatus, Outcome, PickOffer } from '../core/types.ts'
import { isRecord } from '../core/values.ts'
import type { Why } from '../core/why.ts'

const HELLO = 'tool-confirm '

/** What a gate's stream says first, in a comment, which other readers pass over. */
export interface StreamHello {
  /** The run to name in `DELETE runs/:scope`. */
  scope: string
  session_id: string
  /** The longest that the stream stays silent. */
  keep_alive_ms?: number
}

/** A hello as the text of a comment. */
export function writeHello(hello: StreamHello): string {
  return HELLO + JSON.stringify(hello)
}

/** The hello in the text of a comment, if it is one. */
export function readHello(comment: string): StreamHello | undefined {
  const text = comment.trim()
  if (!text.startsWith(HELLO)) return undefined
  try {
    const hello: unknown = JSON.parse(text.slice(HELLO.length))
    const { scope, session_id, keep_alive_ms } = isRecord(hello) ? hello : {}
    if (typeof scope !== 'string' || typeof session_id !== 'string') return undefined
    return { scope, session_id, ...(typeof keep_alive_ms === 'number' && { keep_alive_ms }) }
  } catch {
    return undefined
  }
}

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
  /** What a card needs of the tool's declaration. */
  declaration?: Declaration
  agent?: string
  message?: string
  /** What else the agent says of the call, shown as plain fields. */
  facts?: Record<string, unknown>
  repeat?: boolean
  choices?: Choice[]
  /** A remembering allow may be posted with a `reach` and `times`. */
  picks?: PickOffer
  expires_in_ms?: number
  args_digest?: string
  accepts?: { reason?: boolean; editedArgs?: boolean }
  /** The server takes `DELETE approvals/:id`, which is how Stop reaches it. */
  cancellable?: boolean
  /** The session to name in the answer. */
  session_id?: string
  /** The run to name in `DELETE runs/:scope`. */
  scope?: string
  /** Why no remembering allow is offered. */
  always_asks?: AskReason
  /** The host's `ask` pattern that the call matched. */
  pattern?: string
  /** Allowing it takes a press on its own button: no shortcut, and no Allow all. */
  deliberate?: boolean
  /** The host's agent runs the tool itself, so a `tool_end` may never come. */
  delegated?: boolean
  /** Made with `request`, so no turn holds it, and a new message in its chat leaves it waiting. */
  requested?: boolean
  /** Only someone else, who holds one of these roles, can allow it. */
  approvers?: string[]
}

/** Who decided a call, and how. Frames, audit events and the gate's records all say it this way. */
export interface Ruling extends Pick<Outcome, 'reason' | 'why' | 'rule' | 'pattern' | 'approver'> {
  status: Exclude<FinalStatus, 'unknown'>
  by: NonNullable<Outcome['by']>
  /** The id of the choice that won, when a person decided. */
  decision?: string
}

/** An approval has ended, whoever or whatever ended it. */
export interface ToolDecisionFrame extends Ruling {
  type: 'tool_decision'
  approval_id: string
  edited_args?: unknown
  /** Tells an edit to `null` from a field that is left out. */
  edited?: boolean
  /** The allow has been used, and the gate is calling the tool. */
  outcome?: 'started'
}

/** A call is over. `result` is the tool's value as text, or the message that the model gets. */
export interface ToolEndFrame {
  type: 'tool_end'
  tool_name: string
  tool_call_id: string
  approval_id: string
  status: CallStatus
  result: string
  /** Why the tool did not run, or what stands in `result` in place of its value or its error. */
  why?: Why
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

/** A call for a second person, with the choices that its viewer has. */
export interface InboxCall extends PendingFrame {
  /** Who asked. */
  user: string
  /** Milliseconds since the epoch. */
  asked_at: number
  approvers: string[]
  /** The viewer is the one who asked. */
  own?: boolean
  /** Once it has stopped waiting. `arguments` is empty when the gate has dropped them. */
  approval?: ApprovalReply
  /** Beside `approval`: the call in a few words, with well-known secrets masked. */
  summary?: string
}

/** The reply to `GET inbox`, `requests` and `decisions`. `next` is the cursor of the next page. */
export interface InboxPage {
  calls: InboxCall[]
  next?: string
}

/**
 * The reply to `GET approvals/:id`: the fields of its `tool_decision`, once there is one. If an allow
 * was withdrawn, `why` is the reason for that.
 */
export interface ApprovalReply extends Partial<
  Omit<ToolDecisionFrame, 'type' | 'status' | 'outcome'>
> {
  approval_id: string
  status: 'pending' | Ruling['status']
  /** Absent until the tool starts. `withdrawn`: allowed, then stopped before the tool was called. */
  outcome?: 'started' | 'done' | 'failed' | 'withdrawn'
  /** The host's agent runs the tool itself, so `started` says only that the allow was used. */
  delegated?: boolean
  /** Beside `started`: the process that was running the tool is gone. */
  unattended?: boolean
}

/** The reply to an answer, and to `DELETE approvals/:id`. */
export interface AnswerReply {
  resolved: boolean
  status?: Ruling['status']
  error?: string
  why?: Why
  /** Where the call stands. Every reply with a `status` has it. */
  approval?: ApprovalReply
}

/** The reply to `DELETE runs/:scope`. */
export interface StopReply {
  stopped: true
  /** The approvals that were waiting, and that the Stop ended. */
  cancelled: string[]
}

/**
 * One line of the audit log. Decision, execution attempt and outcome are separate events, and the
 * ruling is on `decided`. On `requested`, `pattern` is the one that made the call ask. A revoked
 * `rule` belongs to no call, so its event's `approvalId`, `scope` and `argsDigest` are empty.
 */
export interface AuditEvent extends Partial<Ruling> {
  id: string
  type: 'requested' | 'decided' | 'execution_started' | 'execution_finished' | 'rule_revoked'
  /** Milliseconds since the epoch. */
  at: number
  /** Empty on `rule_revoked`, as are `scope` and `argsDigest`. */
  approvalId: string
  user: string
  session: string
  scope: string
  toolName: string
  server?: string
  argsDigest: string
  /** With `summarize`: the call in a few words, with well-known secrets masked. */
  summary?: string
  /** On `requested`: the title, labels and hints that were declared. */
  declaration?: Declaration
  /** On `requested`, for a call that waits: its deadline, in milliseconds since the epoch. */
  expiresAt?: number
  /** On a second `decided`: the allow was taken back, and the tool was never called. */
  withdrawn?: boolean
  /** On `decided`: the person changed the arguments, and `argsDigest` is that of the new ones. */
  edited?: boolean
  receipt?: string
  /** On `rule_revoked`: whether the rule allowed or blocked. */
  effect?: Choice['effect']
  /** On `execution_finished`. */
  outcome?: 'done' | 'failed'
}

/** The reply to `GET audit?limit=&cursor=`, newest first. `next` is the cursor of the next page. */
export interface AuditPage {
  events: AuditEvent[]
  next?: string
}
