import type { AskReason } from '../../core/rules/covered-part.ts'
import type { Choice, PickOffer, Declaration, Reach } from '../../core/types.ts'
import type { Ruling } from '../../protocol/wire.ts'

/** An approval only moves forward through these, though it may skip some. */
export type Phase = 'pending' | 'allowed' | 'started' | 'closed'

/** A person's own arguments, as JSON text, and their digest. */
export interface EditedArgs {
  json: string
  digest: string
  summary?: string
}

/** A ruling, with what only the gate needs of it. */
export interface Verdict extends Ruling {
  edit?: EditedArgs
  /** The person pressed Stop, so the run ends too. */
  stop?: boolean
  receipt?: string
}

/** One call's record. A store keeps it whole, fields that it does not know included. */
export interface StoredApproval {
  id: string
  user: string
  session: string
  scope: string
  phase: Phase
  createdAt: number
  /** The deadline for an answer or, once allowed, for using that allow. */
  expiresAt?: number
  timeoutMs?: number
  /** The gate and the run in which `guard` waits. Absent on a record made by `request`. */
  owner?: { gate: string; run: number }
  /** The gate that started the call, and when. */
  runner?: { gate: string; since: number }
  /** Set by a reader, and never stored: the call started, and its gate is gone. */
  unattended?: boolean
  /** For a call that a chat's reply made with `request`: how many messages its user had sent. */
  turn?: number
  toolName: string
  toolCallId?: string
  server?: string
  agent?: string
  message?: string
  facts?: Record<string, string>
  /** The host's `ask` pattern that the call matched. */
  pattern?: string
  repeat?: boolean
  deliberate?: boolean
  /** The host's agent runs the tool itself, and may never say how that ended. */
  delegated?: boolean
  /** JSON text. Dropped once the call is closed. */
  args?: string
  argsDigest: string
  summary?: string
  /** The reach that the host had set for the tool when the call was made. */
  reach?: Reach
  alwaysAsks?: AskReason
  /** While it waits: hashes, of which any rule that covers a part of it has one. */
  tags?: number[]
  /** What a card needs of the tool's declaration, and its hints. */
  declaration?: Declaration
  /** The host itself gave those hints. */
  hostDeclared?: boolean
  /** For a tool with deny or ask patterns: the arguments that its schema lists. */
  argumentNames?: string[]
  editable?: boolean
  /** While it waits: the schema that came with the call and that an edit must fit, as JSON text. */
  editSchema?: string
  /** What the asker can answer. */
  choices: Choice[]
  /** While it waits: what its picker needs to know, if anything. */
  picks?: PickOffer
  /** The roles of which a second person must hold one. */
  approvers?: string[]
  /** The key of `tools` that named those roles. Absent if `review` did. */
  approversKey?: string
  verdict?: Verdict
  /** When its wait for a second person ended. */
  decidedAt?: number
  /** From then on, the inbox's stand-in for a `summary`. No audit event has it. */
  recap?: string
  /** Why an allowed call was never run. */
  withdrawn?: Verdict
  outcome?: 'done' | 'failed'
  /** JSON text of what `consume` returned. */
  result?: string
}
