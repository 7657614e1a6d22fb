import type { Rule } from '../../core/types.ts'
import type { AuditEvent, AuditPage } from '../../core/protocol/wire.ts'
import type { Phase, StoredApproval } from './stored-approval.ts'

export type { Phase, StoredApproval, Verdict } from './stored-approval.ts'

/** A value, or a promise of it. */
export type Awaitable<T> = T | Promise<T>

/** Writes for one user that happen together or not at all. */
export interface Change {
  user: string
  /** Written only if the stored record is in phase `from`, or absent when there is no `from`. */
  approval?: StoredApproval
  from?: Phase
  /** Write only if the user's rules are still at this revision. */
  revision?: string
  /** Write only if the user has fewer pending approvals than this. */
  maxPending?: number
  events?: AuditEvent[]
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

/** Where a gate keeps approvals, rules and the audit log. A method that cannot be sure throws. */
export interface GateStore {
  commit(change: Change): Awaitable<CommitResult>
  get(user: string, id: string): Awaitable<StoredApproval | undefined>
  /** Pending approvals, oldest first. With `dueBy`, only those that expire by then. */
  pending(user: string, dueBy?: number): Awaitable<StoredApproval[]>
  /** With `session`, only the rules that hold there. */
  rules(user: string, session?: string): Awaitable<RuleSet>
  /** Newest first. `cursor` is an earlier page's `next`: digits and hyphens. */
  audit(user: string, limit: number, cursor?: string): Awaitable<AuditPage>
  /** Calls `wake` once the approval is no longer pending, whichever process ended it. */
  watch(user: string, id: string, wake: Wake): () => void
  /** Notes that a gate is alive for the next `ms` milliseconds. */
  renewLease(gate: string, ms: number): Awaitable<void>
  hasLease(gate: string): Awaitable<boolean>
  close(): Awaitable<void>
}
