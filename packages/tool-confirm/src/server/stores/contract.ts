import type { Rule } from '../../core/types.ts'
import type { AuditEvent, AuditPage } from '../../protocol/wire.ts'
import type { Awaitable } from './awaitable.ts'
import type { Phase, StoredApproval } from './stored-approval.ts'

export type { Awaitable }
export type { Phase, StoredApproval, Verdict } from './stored-approval.ts'

/** Writes for one user that happen together or not at all. */
export interface Change {
  user: string
  /** Written only if the stored record is in phase `from`, or absent when there is no `from`. */
  approval?: StoredApproval
  from?: Phase
  /** A conflict if one of these scopes, in the approval's session, was stopped by `stopRun`. */
  unlessStopped?: string[]
  /** Write only if the user's rules are still at this revision. */
  revision?: string
  /** Write only if the user has fewer pending approvals than this. */
  maxPending?: number
  events?: AuditEvent[]
  /** Takes the place of any rule with its id. */
  addRule?: Rule
  dropRules?: Rule[]
}

/** `ok`, or the first condition of a change that did not hold. */
export type CommitResult = 'ok' | 'conflict' | 'rules-changed' | 'full'

/** A user's rules, oldest first. `revision` changes whenever one is added or dropped. */
export interface RuleSet {
  rules: Rule[]
  revision: string
}

/** Ends a watch. A store that has the decided record at hand passes it, which saves a read. */
export type Wake = (decided?: StoredApproval) => void

/** Names one run. */
export interface RunKey {
  user: string
  session: string
  scope: string
}

/** The pending approvals that the gate is after. A store may return others too. */
export interface PendingFilter {
  session?: string
  toolName?: string
  /** A record that has `tags` fits only if it shares one with these. */
  tags?: number[]
}

/** Asks for the pending approvals that name one of `roles` and are not `exceptUser`'s own. */
export interface InboxQuery {
  roles: string[]
  exceptUser: string
  limit: number
  /** An earlier page's `next`: at most 100 letters, digits, hyphens and underscores. */
  cursor?: string
}

/** Asks for the records with `decidedAt` that name one of `roles`, or that `user` asked for or decided. */
export interface DecidedQuery extends Omit<InboxQuery, 'exceptUser'> {
  user: string
}

/** One page of an inbox, oldest first. */
export interface StoredInboxPage {
  approvals: StoredApproval[]
  next?: string
}

/**
 * Where a gate keeps approvals, rules and the audit log. A method that cannot be sure throws.
 *
 * Give records and rules back whole, unknown fields included. Compare names exactly: one may have
 * 1,024 characters of any kind, a NUL too. Never forget a rule whose `effect` is `deny`.
 */
export interface GateStore {
  /**
   * Checks the change's conditions in the order of their fields, and at the first that fails writes
   * nothing. A store that has to wait before it can write gives up after `withinMs`.
   */
  commit(change: Change, withinMs?: number): Awaitable<CommitResult>
  get(user: string, id: string): Awaitable<StoredApproval | undefined>
  /** Pending approvals, oldest first. With `dueBy`, only those that expire by then. */
  pending(user: string, dueBy?: number, filter?: PendingFilter): Awaitable<StoredApproval[]>
  /**
   * With `session`, only the rules that hold there. With `toolName` or `id`, others may be left out.
   * A rule with the tool name `''`, which is for a server's reads, is one of every tool.
   */
  rules(user: string, session?: string, toolName?: string, id?: string): Awaitable<RuleSet>
  /** Newest first. `cursor` is an earlier page's `next`: digits and hyphens. */
  audit(user: string, limit: number, cursor?: string): Awaitable<AuditPage>
  /** Calls `wake` once the approval is no longer pending, whichever process ended it. */
  watch(user: string, id: string, wake: Wake): () => void
  /** Notes that a gate is alive for the next `ms` milliseconds. */
  renewLease(gate: string, ms: number): Awaitable<void>
  /**
   * Whether a gate's lease holds. `since` is when that gate was last known to be alive. With it, a
   * store may also say yes while the gate has had no fair chance to renew, as after an outage.
   */
  hasLease(gate: string, since?: number): Awaitable<boolean>
  /** Marks a run as stopped, for `extraMs` longer than a finished call is kept: its allows last so long. */
  stopRun(run: RunKey, extraMs?: number): Awaitable<void>
  isStopped(run: RunKey): Awaitable<boolean>
  /** Calls `wake` once the run is stopped, wherever and however long ago, but never before it returns. */
  watchRun(run: RunKey, wake: () => void): () => void
  /**
   * What a second person may decide, each approval once. It may leave out those that are overdue.
   * A record with `approversKey` is also listed under the role `tools[<that key>]`, which finds it
   * after a deploy has changed its roles. A cursor outlives its record.
   */
  inbox(query: InboxQuery): Awaitable<StoredInboxPage>
  /** For the inbox's recent decisions: newest first, each approval once. */
  decided?(query: DecidedQuery): Awaitable<StoredInboxPage>
  /** For a link to one call: a record, whoever's it is. Those without `approvers` may be left out. */
  byId?(id: string): Awaitable<StoredApproval | undefined>
  /**
   * For `gate.listAllowed`: every user's records in phase `allowed` that have `choices` and no
   * `owner`, by `expiresAt`. Those that have expired are left out. The cursor is as the inbox's.
   */
  allowed?(page: { limit: number; cursor?: string }): Awaitable<StoredInboxPage>
  close(): Awaitable<void>
}

const METHODS: (keyof GateStore)[] = [
  'commit',
  'get',
  'pending',
  'rules',
  'audit',
  'watch',
  'renewLease',
  'hasLease',
  'stopRun',
  'isStopped',
  'watchRun',
  'inbox',
  'close',
]

/** Throws unless a store has every method, and names those that it lacks. */
export function checkStore(store: GateStore): void {
  const missing = METHODS.filter((method) => typeof store[method] !== 'function')
  if (missing.length > 0) throw new TypeError(`The store lacks ${missing.join(', ')}.`)
}
