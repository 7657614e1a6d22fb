import type { Answer, ApprovalRequest, Declaration, Outcome } from '../../core/types.ts'
import type { Why } from '../../core/why.ts'

/** How an approval ended, apart from its id. */
export type Ending = Omit<Outcome, 'approvalId'>

/** What the gate asks: a request, without what the call's part already says. */
export type Offer = Omit<ApprovalRequest, 'approvalId' | 'toolName' | 'args' | 'outcome'> & {
  /** The deadline on the server's clock, for a history that is restored later. */
  expiresAt?: number
}

/** A turn's run at the gate, to which Stop goes. */
export interface RunName {
  session: string
  scope: string
}

/** All that is known of one AI SDK approval. The gate trusts nothing in a record that comes back. */
export interface CallRecord {
  /** Present if the call is at a gate. */
  offer?: Offer
  run?: RunName
  /** From the page, for one request. `null` says that the wait has ended with no answer here. */
  answer?: (Omit<Answer, 'approvalId' | 'choice' | 'reason'> & { choiceId: string }) | null
  /** Why the gate did not take that answer. The call still waits. */
  refusal?: { error: string; why?: Why }
  outcome?: Ending
  /** The part's result only stands in for the tool's, so the gate may know better. */
  provisional?: boolean
  /** The call waits for a second person while its chat goes on, and the part's result says so. */
  parked?: boolean
  /** An allow was sent, and nothing came back. */
  unsure?: boolean
  /** The call's part is a `dynamic-tool`. */
  dynamic?: boolean
  /** The gate may send the call again. With `last-step`, no step may follow it, or it shows twice. */
  restates?: 'last-step' | 'any-step'
  /** The gate has no part in this approval: the page runs the tool. */
  runsOnPage?: boolean
}

/** News of a call that the history has no true result for. */
export interface Word extends Pick<CallRecord, 'provisional'> {
  approvalId: string
  outcome: Ending
  /** What the model is told. The page gets it too, so it never holds the text of an exception. */
  message: string
  /** The tool's value, if the gate kept it. */
  result?: { value: unknown }
}

/** What the gate adds to provider metadata, which outlives the answer on older SDKs. */
export interface Tag extends Partial<RunName> {
  approvalId?: string
  /** That approval's record. */
  note?: string
  /** On a user's message, whose turn the page has named: when it asked for that reply. */
  askedAt?: number
  /** The tools that the call's tool could call in its step, as code mode does. */
  reaches?: string[]
  /** A list of words about calls in earlier messages, as JSON. */
  learned?: string
}

/** A static or dynamic tool part of a UI message, as far as approvals go. */
export interface Part {
  type: string
  state: string
  toolCallId: string
  toolName?: string
  title?: string
  toolMetadata?: Pick<Declaration, 'annotations'>
  input?: unknown
  output?: unknown
  preliminary?: boolean
  errorText?: string
  providerExecuted?: boolean
  callProviderMetadata?: unknown
  approval?: {
    id: string
    approved?: boolean
    reason?: string
    requestReason?: string
    descriptor?: unknown
    isAutomatic?: boolean
    signature?: string
  }
}

/** A UI message, as far as approvals go. */
export interface Message {
  id: string
  role: string
  parts: { type: string }[]
}
