import type { Progress } from '../approval/reducer.ts'
import type { Question } from '../approval/view.ts'
import type { Declared } from '../declaration.ts'
import type { OnDemand } from '../on-demand.ts'
import type { Grant } from '../rules/grants.ts'
import type { RuleBook } from '../rules/local-rules.ts'
import type { Approval, ApprovalRef, Draft, Rule, Send, ToolCall } from '../types.ts'
import type { Notice, Notifier } from './notifier.ts'
import type { ChatNews, ConfirmationRun, ConfirmationStoreOptions } from './store-api.ts'

/** Reads what a rule made from a call would cover, and finds the rule that allows a call. */
export type Matcher = typeof import('./matcher.ts')

/** The store's record of one approval. */
export interface Entry {
  context: StoreContext
  /** Its `callKey`. */
  key: string
  question: Question
  progress: Progress
  draft: Draft
  batch: Batch
  /** The request brought no choices, so the store keeps its rules. */
  isLocal: boolean
  /** What its remembering allow covers, if the store can tell. */
  grant: Grant | undefined
  /** The rule that the chosen answer makes if it wins. */
  newRule?: Rule
  /** The batch member whose remembering choice staged this one. */
  leader?: Entry
  /** The id of the counted rule of which it has taken a use. */
  countedBy?: string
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
  context: StoreContext
  send: Send
  /** In the order in which they were asked. */
  members: Entry[]
  /** What its staged members show: how many answers are missing, and on one of them Retry. */
  shown: { waitingFor: number; retryOn?: Entry }
  /** Set while the answer of a rule waits to leave. */
  hold?: ReturnType<typeof setTimeout>
  /** Set while its members take their uses of counted rules. */
  counting?: Promise<void>
}

/** A run and its records. */
export interface RunRecord {
  run: ConfirmationRun
  entries: Entry[]
  /** Each entry under its approval id, and again under its tool call id and occurrence. */
  byKey: Map<string, Entry>
  isCutOff: () => boolean
}

/** The parts of one store. Its collections change in place: a copy would cost more as the chat grows. */
export interface StoreContext {
  options: ConfirmationStoreOptions
  /** The host's `declare`, which a hook's may change. */
  declared: () => Declared | undefined
  /** Its state is the runs, by scope. */
  notifier: Notifier<Map<string, RunRecord>, ApprovalRef | undefined>
  ruleBook: RuleBook
  matcher: OnDemand<Matcher>
  /** The calls that have yet to end. */
  open: Set<Entry>
  /** Those of them that came before the matcher. */
  awaitingMatcher: Set<Entry>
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
  /** For each session that a chat hook has named, how many such hooks are mounted. */
  mountedChats: Map<string | undefined, number>
}

/** What a listener can listen to, besides one call by its key. */
export const TOPICS = {
  everyCall: 'calls',
  rules: 'rules',
  stops: 'stops',
  chats: (event: ChatNews): string => `chat ${event}`,
  run: (scope: string): string => `run ${scope}`,
  draft: (key: string): string => `draft ${key}`,
}

/** The notice that a local rule has come or gone. */
export const RULES_CHANGED: Notice<undefined> = { topics: [TOPICS.rules], subject: undefined }
