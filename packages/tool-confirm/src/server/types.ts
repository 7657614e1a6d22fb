import type { StandardSchemaV1 } from '@standard-schema/spec'
import type { CryptoKey, JWK, KeyObject } from 'jose'
import type {
  ApprovalRequest,
  Choice,
  Declaration,
  Reach,
  Rule,
  RulePick,
  ToolCall,
} from '../core/types.ts'
import type { Why } from '../core/why.ts'
import type {
  ApprovalReply,
  AuditEvent,
  AuditPage,
  GateFrame,
  InboxPage,
  Ruling,
} from '../protocol/wire.ts'
import type { ArgumentPattern } from './call/patterns/types.ts'
import type { OnError } from './errors.ts'
import type { Limits } from './limits.ts'
import type { Awaitable, GateStore, RunKey } from './stores/contract.ts'

/** An Ed25519 key. */
export type ReceiptKey = CryptoKey | KeyObject | JWK

/** How the gate treats one tool. */
export interface ToolPolicy {
  /** Defaults to `ask`. */
  mode?: 'ask' | 'always-ask' | 'allow' | 'deny'
  reach?: Reach
  /** What runs unasked: commands such as `npm run *`, paths such as `src/**`, or arguments. */
  allow?: readonly (string | ArgumentPattern)[]
  /** Patterns that ask every time. They beat `allow`, remembered rules and `mode`. */
  ask?: readonly (string | ArgumentPattern)[]
  /** Patterns that are refused. They beat everything else. */
  deny?: readonly (string | ArgumentPattern)[]
  /** As the gate's `editable`, for this tool. `false` takes no edit, even with `validate`. */
  editable?: boolean
  /**
   * Lets a person edit the arguments. A Standard Schema, as from Zod, Valibot or ArkType, or a
   * function that refuses an edit by throwing or by returning `false`, a message or `{ issues }`.
   */
  validate?: ((args: unknown) => unknown) | StandardSchemaV1
  /** Roles. Every call then waits for someone who holds one of them and is not the asker. */
  approvers?: readonly string[]
}

/** What the `review` hook is asked about. */
export interface ReviewedCall extends ToolCall, RunKey {
  agent?: string
  /** These arguments are a person's edit. */
  edited: boolean
}

/** What the `review` hook says. */
export interface Review {
  effect: 'allow' | 'deny' | 'ask'
  message?: string
  /** With `ask`: the roles of which a second person must hold one, in place of the tool's. */
  approvers?: readonly string[]
}

/** A call that has begun to wait, as `onAsk` gets it. */
export interface AskedCall extends ToolCall, ApprovalKey, RunKey {
  agent?: string
  message?: string
  declaration?: Declaration
  /** The same call was denied earlier in this run. */
  repeat: boolean
  /** The card's title and fields, as plain English text of under 3,000 characters. */
  text: string
  /** Present if it waits for a second person. */
  approvers?: string[]
  /** Milliseconds since the epoch. */
  expiresAt?: number
}

/** The options of `createGate`. */
export interface GateOptions {
  /** In memory by default. */
  store?: GateStore
  /** By tool name. A key may end in `*`, and the entries that match a tool are merged. */
  tools?: Record<string, ToolPolicy>
  /** What you know of your tools, by name. It wins over what comes with a call. */
  declare?: Record<string, Declaration>
  /** With `allow`, a tool that you declare to read runs unasked, unless a rule would pin something. */
  reads?: 'ask' | 'allow'
  /** Lets a person edit the arguments of each tool that has a schema, by which an edit is checked. */
  editable?: boolean
  /** May allow a call, refuse it or make it ask. If it throws or times out, the call is refused. */
  review?: (call: ReviewedCall) => Awaitable<Review | undefined | void>
  /** Gets each audit event that this gate writes, once it is stored. Not awaited. */
  onAudit?: (event: AuditEvent) => unknown
  /** Gets each call that begins to wait, once it is stored. Not awaited, and decides nothing. */
  onAsk?: (call: AskedCall) => unknown
  /** Gets what a tool, a hook or the store threw. Only the text that it returns is shown. */
  onError?: OnError
  /**
   * Adds a `summary` of at most 200 characters to audit events. It masks credentials in headers,
   * URLs and options, values named like a password, private keys, well-known token prefixes, and
   * runs of 24 letters and digits. A secret of another shape is logged as it is. Unset, only the
   * inbox keeps one, of each call for a second person. `false` keeps none.
   */
  summarize?: boolean | ((call: ToolCall) => string | undefined)
  /** How long a call waits: one hour by default, seven days for a second person, or `Infinity`. */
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
  /** Defaults to `abort`. With `wait`, or a call for a second person, a turn outlasts its client. */
  onDisconnect?: 'abort' | 'wait'
}

/** What a card says about a tool besides its name. */
export interface ToolLabels {
  server?: string
  agent?: string
  message?: string
  declaration?: Declaration
  /** @internal A declaration that an adapter found by itself. It may be malformed, or untrue. */
  found?: unknown
  /** @internal What else an agent says of the call, for its card. */
  facts?: Record<string, string>
}

/** What holds for one call, and not for its tool. */
export interface CallOptions {
  toolCallId?: string
  /**
   * `true` treats the call as in `ask` mode, even under `mode: 'allow'` or `confirm: false`. With
   * `always`, only a person can allow it, and only this once.
   */
  ask?: boolean | 'always'
  /** `false` offers no remembering allow. A rule that is already there still applies. */
  remember?: boolean
  /** Keeps the allow shortcut and Allow all from this call. */
  deliberate?: boolean
  /** Cancels this call, unless it has started. The run goes on. */
  signal?: AbortSignal
}

/** A call to put before the gate. */
export interface CallRequest extends ToolCall, ToolLabels, CallOptions {
  /** @internal A chat's reply makes the call, after this many messages from its user. */
  turn?: number
}

/** The tool did not run. `message` is written for the model. */
export interface NotRun {
  status: 'denied' | 'expired' | 'cancelled'
  message: string
  /** The gate's own reason, for a page to word. */
  why?: Why
  /** From `consume` and `redeem`: it did not run now, and the gate cannot tell if it ran before. */
  uncertain?: boolean
}

/** How a tool that ran ended. */
export type ToolResult<Value = unknown> =
  { status: 'done'; value: Value } | { status: 'failed'; error: unknown }

/** How a guarded call ended. */
export type GuardResult<Value = unknown> = ToolResult<Value> | NotRun

/** Leave to run one call, once. Of `finish` and `withdraw`, the first counts, and neither rejects. */
export interface Permit {
  status: 'allowed'
  approvalId: string
  /** What must run: the arguments as they were shown, or the person's edit. */
  args: unknown
  edited: boolean
  /** Records how the tool ended. Without it, the record claims no outcome. */
  finish(result: ToolResult): Promise<void>
  /** Records that the tool was never called. */
  withdraw(reason: string, why?: Why): Promise<void>
}

/** The allow was used before. `result` is a JSON copy of how that ended, with an error masked. */
export interface AlreadyRan {
  status: 'already-ran'
  message: string
  result?: { status: 'done'; value: unknown } | { status: 'failed'; error: string }
}

/** How `consume` or `redeem` ended. */
export type ConsumeResult<Value = unknown> = GuardResult<Value> | AlreadyRan

/** Where an approval stands on the server. If an allow was withdrawn, `why` is the reason for that. */
export interface ApprovalState
  extends
    Partial<Omit<Ruling, 'status'>>,
    Pick<ApprovalReply, 'status' | 'outcome' | 'delegated' | 'unattended'>,
    Pick<
      ApprovalRequest,
      | 'approvalId'
      | 'declaration'
      | 'expiresInMs'
      | 'repeat'
      | 'deliberate'
      | 'alwaysAsks'
      | 'approvers'
      | 'picks'
    > {
  /** The run that made the call, as `gate.stop` takes it. */
  scope?: string
  /** @internal While pending, the `turn` that it was made with. */
  turn?: number
  /** Empty unless a person was asked. */
  choices: Choice[]
  /** While pending, why it asks. Once it is certain not to run, what to tell the model. */
  message?: string
  accepts?: { reason: boolean; editedArgs: boolean }
  editedArgs?: unknown
  receipt?: string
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
  ): (args: Args, call?: CallOptions) => Promise<GuardResult<Awaited<Value>>>
  /** Waits as `guard` does, for a tool that the host's agent runs itself. Never rejects. */
  authorize(call: CallRequest): Promise<Permit | NotRun>
  /** Records a call and applies policy, without waiting for a person. */
  request(call: CallRequest): Promise<ApprovalState>
  /** Runs a requested call if it is allowed and has not run before. */
  consume<Args, Value>(
    call: { approvalId: string; toolName: string; args: Args; server?: string },
    execute: (args: Args) => Value,
  ): Promise<ConsumeResult<Awaited<Value>>>
  /**
   * Lets `signal` stop listening for Stop, except while a call is under way. Aborts nothing. Without
   * it, that happens after five idle minutes, or past 1,000 idle runs. Stop still holds every call.
   */
  end(): void
}

/** A signed-in person. */
export interface Actor {
  user: string
  roles?: readonly string[]
}

/** Names one approval, and who asks about it. */
export interface ApprovalKey {
  user: string
  session: string
  approvalId: string
}

/** A person's answer. */
export interface Resolution extends ApprovalKey, RulePick {
  decision: string
  reason?: string
  editedArgs?: unknown
  /** The call that the answer claims to be for. It must be the recorded one. */
  call?: ToolCall
  /** Waiting calls that a rule saved by this answer must leave to the person. */
  keepWaiting?: readonly string[]
  /** Who answers, if that may be a second person. `user` and `session` stay the asker's. */
  actor?: Actor
}

/** `status` is absent for an unknown approval. `error` says why an answer was not accepted. */
export interface ResolveResult {
  resolved: boolean
  status?: Ruling['status']
  error?: string
  why?: Why
  /** The answer lost to an allow with an edit, and these are the arguments that were allowed. */
  editedArgs?: unknown
}

/** Gives the signed-in user's id, or that id with the user's roles, or nothing. */
export type Authenticate = (request: Request) => Awaitable<string | Actor | null | undefined>

/** The call that a receipt is redeemed for, and whose word counts. */
export interface RedeemedCall<Args = unknown> extends ToolCall {
  args: Args
  /** The public keys whose signature counts. */
  signers: readonly ReceiptKey[]
  /** User ids. The receipt must name one of them as its second person. */
  approvers?: readonly string[]
}

/** Asks for one page of a list. `cursor` is the `next` of the page before. */
export interface PageRequest {
  limit?: number
  cursor?: string
}

/** A page of `gate.listAllowed`. `args` are those that will run, so an edit if there was one. */
export interface AllowedPage {
  calls: (ApprovalKey & ToolCall & { scope: string })[]
  next?: string
}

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
  /** The calls made with `request` that wait in a session, oldest first. */
  listWaiting(chat: { user: string; session: string }): Promise<ApprovalState[]>
  /** The calls of all users, made with `request`, that someone allowed and nobody has started. */
  listAllowed(page?: PageRequest): Promise<AllowedPage>
  /** Ends a waiting call unrun, as Stop does. `why` is what its card and the audit log say. */
  cancel(key: ApprovalKey & { why?: Why }): Promise<ResolveResult>
  /**
   * Ends a run, in whichever process it is or will be: its signal aborts, its waiting calls are
   * cancelled, and none of its calls starts afterwards. Resolves with the ids that were waiting.
   */
  stop(run: RunKey): Promise<{ cancelled: string[] }>
  /** The calls of other users that this person may decide, oldest first. */
  inbox(page: Actor & PageRequest): Promise<InboxPage>
  /** A tool's mode, which is `allow` only if no pattern or approver could hold a call back. */
  modeOf(toolName: string): NonNullable<ToolPolicy['mode']>
  listRules(owner: { user: string }): Promise<Rule[]>
  /** Resolves with whether the user had that rule. */
  revokeRule(rule: { user: string; ruleId: string }): Promise<boolean>
  readAudit(page: PageRequest & { user: string }): Promise<AuditPage>
  /** Verifies an allow receipt against `signers` and the call, then uses its approval up. */
  redeem<Args, Value>(
    receipt: string,
    call: RedeemedCall<Args>,
    execute: (args: Args) => Value,
  ): Promise<ConsumeResult<Awaited<Value>>>
  /** The HTTP routes. Mount it on a path that ends in `/tool-confirm`, and on everything below. */
  handler(options: { authenticate: Authenticate }): (request: Request) => Promise<Response>
  /** Cancels this process's waits, gives running tools `limits.closeMs`, and closes the store. */
  close(): Promise<void>
}
