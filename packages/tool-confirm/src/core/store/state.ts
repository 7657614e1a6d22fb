import type { Progress } from '../approval/reducer.ts'
import type { Question } from '../approval/view.ts'
import type { OnDemand } from '../on-demand.ts'
import type { Grant } from '../rules/grants.ts'
import type { RuleBook } from '../rules/local-rules.ts'
import type { findAllow } from '../rules/matcher.ts'
import type { SetMap } from '../set-map.ts'
import type { Approval, ApprovalRef, Draft, Rule, Send, ToolCall } from '../types.ts'
import type { Notice, Notifier } from './notifier.ts'
import type { ConfirmationRun, ConfirmationStoreOptions } from './store-api.ts'

/** Reads what a rule made from a call would cover, and finds the rule that allows a call. */
export interface Matcher {
  grantOf: (call: ToolCall) => Grant
  findAllow: typeof findAllow
}

/** The store's record of one approval. */
export interface Entry {
  /** Its `callKey`. */
  key: string
  question: Question
  progress: Progress
  batch: Batch
  /** The request brought no choices, so the store keeps its rules. */
  isLocal: boolean
  /** What its remembering allow covers, if the store can tell. */
  grant: Grant | undefined
  /** The rule that the chosen answer makes if it wins. */
  newRule?: Rule
  /** The batch member whose remembering choice staged this one. */
  leader?: Entry
  /** The batch members that this one's remembering choice staged. */
  followers?: Entry[]
  /** The person has sent a denial, whatever became of it. */
  denyTried?: boolean
  /** Called once, when it ends. */
  onEnd: (() => void)[]
  /** What listeners are told when it changes. */
  notice: Notice<ApprovalRef>
  /** How users see it: the same object until it changes. */
  view?: Approval
}

/** Approvals that are answered together. */
export interface Batch {
  send: Send
  /** By approval id, in the order in which they were asked. */
  members: Map<string, Entry>
  pending: Set<Entry>
  staged: Set<Entry>
  /** The staged members whose answer did not get through. The first shows Retry. */
  failed: Set<Entry>
  /** What the staged members' views were last told. */
  shown: { waitingFor: number; retryOn?: Entry }
  /** Set while the answer of a rule waits to leave. */
  hold?: ReturnType<typeof setTimeout>
}

/** A run and its records. */
export interface RunRecord {
  run: ConfirmationRun
  entries: Entry[]
  /** Each entry under its approval id, and again under its tool call id and occurrence. */
  byKey: Map<string, Entry>
}

/** What a store holds. The maps change in place: a copy would cost more as the chat grows. */
export interface StoreState {
  runs: Map<string, RunRecord>
  /** By the key of their approval. */
  drafts: Map<string, Draft>
  /** The pending calls that a local rule could answer, by tool name. */
  awaitingRule: SetMap<string, Entry>
  /** The open calls that came before the matcher. */
  awaitingMatcher: Set<Entry>
  /** The open calls that the person is editing or means to deny, which no rule may answer. */
  heldBack: Set<Entry>
  /** By session: how many batches in a row local rules have answered. The latest comes last. */
  autoAnswers: Map<string | undefined, number>
  /** While it has a member, no local rule answers. */
  rulePauses: Set<object>
  /** While it has a member, a viewer has the store. */
  viewers: Set<object>
  /** A call that passes one of these is never allowed by a local rule. */
  askTests: Set<(call: ToolCall) => boolean>
  /** The Stops that have not reached their server. */
  stopsInDoubt: Set<unknown>
}

/** The parts of one store. */
export interface StoreContext {
  options: ConfirmationStoreOptions
  notifier: Notifier<StoreState, ApprovalRef | undefined>
  ruleBook: RuleBook
  matcher: OnDemand<Matcher>
  /** The open calls that have a deadline. */
  deadlines: { entries: Set<Entry>; clockCheck?: ReturnType<typeof setInterval> }
}

/** What a listener can listen to, besides one call by its key. */
export const TOPICS = {
  everyCall: 'calls',
  rules: 'rules',
  stops: 'stops',
  draft: (key: string): string => `draft ${key}`,
}
