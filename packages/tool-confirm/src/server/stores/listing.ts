// A store finds calls across users through lists: inboxes while they wait for a second person, lists
// of decisions afterwards, and one list of the allowed calls that are left to a job.
import { beginsWait, endsWait } from './change.ts'
import type { Change, DecidedQuery, InboxQuery, StoredApproval } from './contract.ts'
import { positionOf } from './positions.ts'

/** The lists that a record joins, and its place in each. */
export interface Listing {
  lists: string[]
  rank: number
  /** When its entries may be dropped unread. */
  expiresAt?: number
}

/** The highest rank. An allow with no deadline has it, and decisions are ranked down from it. */
export const NO_DEADLINE = 9e15

/** A waiting call's rank is its `createdAt` times this, plus its turn within that millisecond. */
export const RANKS_PER_MS = 1000

let lastCreatedAt = 0
let sameMs = 0

function nextRank({ createdAt }: StoredApproval): number {
  sameMs = createdAt === lastCreatedAt ? Math.min(sameMs + 1, RANKS_PER_MS - 1) : 0
  lastCreatedAt = createdAt
  return Math.floor(createdAt) * RANKS_PER_MS + sameMs
}

/** The inbox of whoever holds the roles that a key of `tools` names today. */
export function inboxOfKey(key: string): string {
  return `tools[${key}]`
}

/** The inboxes that list an approval. Its key's finds it after a deploy has changed the roles. */
export function inboxesOf({ approvers = [], approversKey }: StoredApproval): string[] {
  return [...new Set(approversKey ? [...approvers, inboxOfKey(approversKey)] : approvers)]
}

function decisionLists(inboxes: string[], users: string[]): string[] {
  return [...inboxes.map((inbox) => `decided[${inbox}]`), ...users.map((user) => `user[${user}]`)]
}

/** The lists that hold a record in its present phase. */
export function listsOf(record: StoredApproval): string[] {
  if (record.phase === 'pending') return inboxesOf(record)
  if (record.decidedAt === undefined) return []
  const { user, verdict: { approver = user } = {} } = record
  return decisionLists(inboxesOf(record), [...new Set([user, approver])])
}

/** Where a change puts its record, if it begins or ends a wait for a second person. */
export function listingOf(change: Change): Listing | undefined {
  const { approval } = change
  if (!approval?.approvers) return undefined
  const { expiresAt, decidedAt } = approval
  if (beginsWait(change)) return { lists: listsOf(approval), rank: nextRank(approval), expiresAt }
  if (!endsWait(change) || decidedAt === undefined) return undefined
  return { lists: listsOf(approval), rank: NO_DEADLINE - Math.floor(decidedAt) }
}

/** A query for decisions, as one for the lists that hold them. */
export function inDecisionLists({ user, roles, limit, cursor }: DecidedQuery): InboxQuery {
  return { roles: decisionLists(roles, [user]), exceptUser: '', limit, cursor }
}

/** Whether a call was made with `request` and had to wait, so that nobody may be there to run it. */
export function isDeferred({ owner, choices }: StoredApproval): boolean {
  return !owner && choices.length > 0
}

/** Whether `allowed` lists a record. */
export function awaitsJob(record: StoredApproval): boolean {
  return record.phase === 'allowed' && isDeferred(record)
}

/** Allowed calls are ranked by deadline, so those that have lapsed lie before this position. */
export function firstLiveAllow(): string {
  return positionOf(Date.now() + 1, '')
}
