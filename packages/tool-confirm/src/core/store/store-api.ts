import type {
  AnswerDetails,
  Approval,
  ApprovalRef,
  ApprovalRequest,
  CallRef,
  Declaration,
  Draft,
  Outcome,
  Reach,
  Rule,
  Send,
  ToolCall,
} from '../types.ts'
import type { Why } from '../why.ts'

/** Options of `createConfirmationStore`. */
export interface ConfirmationStoreOptions {
  /** What you know of your tools, by name. It wins over what a request says. */
  declare?: Record<string, Declaration>
  /** With `allow`, a tool that you declare to read is allowed unasked, unless a rule would pin something. */
  reads?: 'ask' | 'allow'
  /** With `user`, keeps local rules beyond a reload and offers `allow_always`. */
  storage?: Pick<Storage, 'getItem' | 'setItem'>
  user?: string
  /** Overrides how far a remembered allow extends, by tool name. */
  tools?: Record<string, { reach?: Reach }>
  /** After rules have answered this many batches of a chat in a row, the next asks. Defaults to 25. */
  maxAutoAnswers?: number
}

/** The approvals of one assistant turn. */
export interface ConfirmationRun {
  readonly scope: string
  readonly session: string | undefined
  /** Aborts when the run is cancelled or dropped. */
  readonly signal: AbortSignal
  /** Asks about a batch, which is answered together. Resolves once every member is final. */
  ask: (requests: ApprovalRequest[], send: Send) => Promise<Outcome[]>
  /** Reports the server's word, which beats any click. */
  settle: (outcome: Outcome) => void
  /** `cancelled` ends the open approvals; `lost` leaves them answerable. */
  close: (how: 'cancelled' | 'lost') => void
  /** A lost stream is back, so its approvals are no longer `lost`. A host's own run may lack it. */
  reconnected?: () => void
  /** @internal Says whether this run's Stop has yet to reach the server. */
  doubtStop?: (isInDoubt: boolean) => void
  /** @internal The chat that shows it. A run that sync has restored is nobody's. */
  owner?: object
  /** @internal What joins it to each server, by `confirmUrl`. */
  links?: Map<string, object>
}

/** The rules that the store keeps for requests that bring no `choices`. */
export interface LocalRules {
  /** The same array until the rules change. */
  list: () => readonly Rule[]
  revoke: (id: string) => void
  subscribe: (listener: () => void) => () => void
  /** Keeps every rule from answering, until the returned function is called. */
  pause: () => () => void
  /** Why stored rules cannot be read or written, if so. They then grant nothing and are left as is. */
  error: () => string | undefined
  /** @internal The same, for a page to word. */
  errorWhy: () => Why | undefined
}

/** What is typed on waiting calls. A draft outlives its card, and goes when its call ends. */
export interface Drafts {
  /** The same object until the draft changes. */
  get: (ref: ApprovalRef) => Draft
  /** Changes the given fields. */
  set: (ref: ApprovalRef, change: Partial<Draft>) => void
  /** Listens to one draft. `subscribe` and `watch` of the store hear nothing of typing. */
  subscribe: (ref: ApprovalRef, listener: () => void) => () => void
}

/** The Stops that were pressed on this page. */
export interface Stops {
  /** Whether one has not reached its server, so that the agent may still be at work. */
  isInDoubt: () => boolean
  subscribe: (listener: () => void) => () => void
  /** @internal Says so of one Stop, which any value may name. */
  doubt: (key: unknown, isInDoubt: boolean) => void
}

/** A chat comes or goes (`shown`), or the person sends a message (`turn`). */
export type ChatNews = 'shown' | 'turn'

/** The chats whose hooks use a store. */
export interface Chats {
  /** Says that a chat is on the page, until the returned function is called. */
  hold: (session: string) => () => void
  /** Whether a chat has been on the page and has left it. Its calls wait for its return. */
  isAway: (session: string | undefined) => boolean
  noteTurn: () => void
  subscribe: (event: ChatNews, listener: () => void) => () => void
}

/** Every approval of a chat UI, keyed by run scope and approval id. */
export interface ConfirmationStore {
  /** Opens a run, or returns the one that has this scope. */
  openRun: (options: { scope: string; session?: string }) => ConfirmationRun
  /** Answers with one of the approval's choices. Never rejects: a failure lands in `error`. */
  decide: (ref: ApprovalRef, choiceId: string, details?: AnswerDetails) => Promise<void>
  /** Takes back a staged answer. */
  undo: (ref: ApprovalRef) => void
  /** Sends an answer that failed again. Never rejects. */
  retry: (ref: ApprovalRef) => Promise<void>
  get: (ref: CallRef) => Approval | undefined
  list: (scope?: string) => Approval[]
  /** Listens to one call, whether or not it has been asked about yet. */
  subscribe: (ref: CallRef, listener: () => void) => () => void
  /** Listens to every call. `get(ref)` gives its new state, or `undefined` once it is dropped. */
  watch: (listener: (ref: ApprovalRef) => void) => () => void
  /** Cancels a run and frees its records. */
  dropScope: (scope: string) => void
  drafts: Drafts
  rules: LocalRules
  stops: Stops
  /** @internal */
  chats: Chats
  /** @internal Whether a run is lost or stopped, so that no news of its tools may come. */
  isCutOff: (scope: string) => boolean
  /** @internal Hears when that may have changed. */
  watchRun: (scope: string, listener: () => void) => () => void
  /** @internal Whether a viewer's provider has this store. Rules and chat hooks then do nothing. */
  isReadOnly: () => boolean
  /** @internal Makes that so, until the returned function is called. */
  holdReadOnly: () => () => void
  /** @internal No local rule allows a call that passes the test, until the returned function is called. */
  askEveryTime: (test: (call: ToolCall) => boolean) => () => void
  /** @internal Some provider has had this store. */
  isProvided?: boolean
}
