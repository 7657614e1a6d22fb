import type { StandardSchemaV1 } from '@standard-schema/spec'
import type { CryptoKey, JWK, KeyObject } from 'jose'
import type { Choice, Outcome, Reach, Rule, ToolCall } from '../core/types.ts'
import type { ApprovalReply, AuditEvent, AuditPage, GateFrame } from '../core/protocol/wire.ts'
import type { Limits } from './limits.ts'
import type { Awaitable, GateStore } from './stores/contract.ts'

/** An Ed25519 key. */
export type ReceiptKey = CryptoKey | KeyObject | JWK

/** How the gate treats one tool. */
export interface ToolPolicy {
  /** Defaults to `ask`. */
  mode?: 'ask' | 'always-ask' | 'allow' | 'deny'
  reach?: Reach
  /**
   * Lets a person edit the arguments. A Standard Schema, as from Zod, Valibot or ArkType, or a
   * function that refuses an edit by throwing or by returning `false`, a message or `{ issues }`.
   */
  validate?: ((args: unknown) => unknown) | StandardSchemaV1
}

/** What the `review` hook is asked about. */
export interface ReviewedCall extends ToolCall {
  user: string
  session: string
  scope: string
  agent?: string
  /** These arguments are a person's edit. */
  edited: boolean
}

/** What the `review` hook says. */
export interface Review {
  effect: 'allow' | 'deny' | 'ask'
  message?: string
}

/** The options of `createGate`. */
export interface GateOptions {
  store?: GateStore
  tools?: Record<string, ToolPolicy>
  review?: (call: ReviewedCall) => Awaitable<Review | undefined | void>
  /** Gets each audit event that this gate writes, once it is stored. Not awaited. */
  onAudit?: (event: AuditEvent) => unknown
  /** How long a call waits: one hour by default, `Infinity` for no deadline. */
  timeoutMs?: number
  /** A private key. With it, every decision gets a receipt. */
  signingKey?: ReceiptKey
  policyVersion?: string
  limits?: Partial<Limits>
}

/** The options of `gate.openRun`. */
export interface RunOptions {
  user: string
  session: string
  scope?: string
  /** Carries frames to the person. Without it, a guarded call that would ask is refused. */
  emit?: (frame: GateFrame) => unknown
  signal?: AbortSignal
  /** `false` runs tools in `ask` mode without asking. */
  confirm?: boolean
  only?: readonly string[]
  hide?: readonly string[]
  timeoutMs?: number
}

/** The options of `gate.stream`. */
export interface StreamOptions extends Omit<RunOptions, 'emit'> {
  /** Defaults to `abort`. With `wait`, calls stay answerable after the client has gone. */
  onDisconnect?: 'abort' | 'wait'
}

/** What a card says about a tool besides its name. */
export interface ToolLabels {
  server?: string
  agent?: string
  message?: string
}

/** A call to put before the gate. */
export interface CallRequest extends ToolCall, ToolLabels {
  toolCallId?: string
  /** Treats the call as in `ask` mode, even under `mode: 'allow'` or `confirm: false`. */
  ask?: boolean
}

/** The tool did not run. `message` is written for the model. */
export interface NotRun {
  status: 'denied' | 'expired' | 'cancelled'
  message: string
}

/** How a guarded call ended. */
export type GuardResult<Value = unknown> =
  { status: 'done'; value: Value } | { status: 'failed'; error: unknown } | NotRun

/** The allow was used before. `result` is a JSON copy of how that ended, where one was kept. */
export interface AlreadyRan {
  status: 'already-ran'
  message: string
  result?: { status: 'done'; value: unknown } | { status: 'failed'; error: string }
}

/** How `consume` or `redeem` ended. */
export type ConsumeResult<Value = unknown> = GuardResult<Value> | AlreadyRan

/** Where an approval stands on the server. */
export interface ApprovalState {
  approvalId: string
  status: ApprovalReply['status']
  /** Empty unless a person was asked. */
  choices: Choice[]
  /** While pending with a deadline. */
  expiresInMs?: number
  /** While pending, why it asks. Once it is certain not to run, what to tell the model. */
  message?: string
  repeat?: boolean
  accepts?: { reason: boolean; editedArgs: boolean }
  by?: Outcome['by']
  /** The id of the choice that won. */
  decision?: string
  reason?: string
  rule?: Outcome['rule']
  editedArgs?: unknown
  receipt?: string
  /** `withdrawn`: allowed, then stopped before the tool was called. */
  outcome?: 'started' | 'done' | 'failed' | 'withdrawn'
}

/** One assistant turn's way through the gate. */
export interface GateRun {
  readonly scope: string
  /** Aborts on Stop, on a disconnect, and when the gate closes. */
  readonly signal: AbortSignal
  /** Wraps a tool so that it runs only once allowed. The wrapper never rejects. */
  guard<Args, Value>(
    toolName: string,
    execute: (args: Args) => Value,
    labels?: ToolLabels,
  ): (args: Args, call?: { toolCallId?: string }) => Promise<GuardResult<Awaited<Value>>>
  /** Records a call and applies policy, without waiting for a person. */
  request(call: CallRequest): Promise<ApprovalState>
  /** Runs a requested call if it is allowed and has not run before. */
  consume<Args, Value>(
    call: { approvalId: string; toolName: string; args: Args; server?: string },
    execute: (args: Args) => Value,
  ): Promise<ConsumeResult<Awaited<Value>>>
}

/** Names one approval, and who asks about it. */
export interface ApprovalKey {
  user: string
  session: string
  approvalId: string
}

/** A person's answer. */
export interface Resolution extends ApprovalKey {
  decision: string
  reason?: string
  editedArgs?: unknown
  /** The call that the answer claims to be for. It must be the recorded one. */
  call?: ToolCall
}

/** `status` is absent for an unknown approval. `error` says why an answer was not accepted. */
export interface ResolveResult {
  resolved: boolean
  status?: Exclude<ApprovalState['status'], 'pending'>
  error?: string
}

/** Gives the signed-in user's id, or nothing. */
export type Authenticate = (request: Request) => Awaitable<string | null | undefined>

/** The boundary between an agent and its tools. */
export interface Gate {
  openRun(options: RunOptions): GateRun
  /** Runs `body` and sends the run's frames, and whatever it writes, as server-sent events. */
  stream(
    options: StreamOptions,
    body: (run: GateRun, write: (frame: object) => void) => unknown,
  ): Response
  /** Answers a waiting call. Rejects only if the store or the signing key fails. */
  resolve(answer: Resolution): Promise<ResolveResult>
  getApproval(key: ApprovalKey): Promise<ApprovalState | undefined>
  /** Ends a waiting call unrun, as Stop does. */
  cancel(key: ApprovalKey): Promise<ResolveResult>
  /** A tool's mode, which is `ask` unless `tools` says otherwise. */
  modeOf(toolName: string): NonNullable<ToolPolicy['mode']>
  listRules(owner: { user: string }): Promise<Rule[]>
  /** Resolves with whether the user had that rule. */
  revokeRule(rule: { user: string; ruleId: string }): Promise<boolean>
  readAudit(page: { user: string; limit?: number; cursor?: string }): Promise<AuditPage>
  /** Verifies an allow receipt against `signers` and the call, then uses its approval up. */
  redeem<Args, Value>(
    receipt: string,
    call: { toolName: string; args: Args; server?: string; signers: readonly ReceiptKey[] },
    execute: (args: Args) => Value,
  ): Promise<ConsumeResult<Awaited<Value>>>
  /** The HTTP routes. Mount it on a path that ends in `/tool-confirm`, and on everything below. */
  handler(options: { authenticate: Authenticate }): (request: Request) => Promise<Response>
  /** Cancels the calls that wait in this process and closes the store. */
  close(): Promise<void>
}
