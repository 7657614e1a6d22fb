// A store finds a second person's calls through named lists: inboxes while they wait, and lists of
// decisions afterwards. Both kinds are written and read by the same code.
import { beginsWait, endsWait } from './change.ts'
import type { Change, DecidedQuery, InboxQuery, StoredApproval } from './contract.ts'
import { inboxesOf, nextRank } from './inbox-order.ts'

/** The lists that a record joins, and its place in each. */
export interface Listing {
  lists: string[]
  rank: number
  /** When its entries may be dropped unread. */
  expiresAt?: number
}

/** Decisions are ranked down from here, so that the newest comes first. */
const TOP_RANK = 9e15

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
  return { lists: listsOf(approval), rank: TOP_RANK - Math.floor(decidedAt) }
}

/** A query for decisions, as one for the lists that hold them. */
export function inDecisionLists({ user, roles, limit, cursor }: DecidedQuery): InboxQuery {
  return { roles: decisionLists(roles, [user]), exceptUser: '', limit, cursor }
}
