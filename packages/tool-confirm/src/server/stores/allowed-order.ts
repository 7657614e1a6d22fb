// Allowed calls are listed by deadline, so that a read starts past those that have lapsed.
import type { StoredApproval, StoredInboxPage } from './contract.ts'
import { positionOf } from './inbox-order.ts'

/** Where an allow with no deadline sorts. */
export const NO_DEADLINE = 9e15

/** Whether a call was made with `request` and had to wait, so that nobody may be there to run it. */
export function isDeferred({ owner, choices }: StoredApproval): boolean {
  return !owner && choices.length > 0
}

/** Whether `allowed` lists a record. */
export function awaitsJob(record: StoredApproval): boolean {
  return record.phase === 'allowed' && isDeferred(record)
}

/** An allowed call's place in the list, which serves as the cursor. */
export function allowedPosition({ id, expiresAt = NO_DEADLINE }: StoredApproval): string {
  return positionOf(expiresAt, id)
}

/** The position after which a page begins. */
export function pageStart(cursor = ''): string {
  const firstLive = positionOf(Date.now() + 1, '')
  return cursor > firstLive ? cursor : firstLive
}

/** One page of records that are in order. They must be `limit + 1`, to tell if more follow. */
export function allowedPage(records: StoredApproval[], limit: number): StoredInboxPage {
  const approvals = records.slice(0, limit)
  return records.length > limit
    ? { approvals, next: allowedPosition(approvals.at(-1)!) }
    : { approvals }
}
