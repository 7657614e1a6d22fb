import { decode, storageKey } from '../codec.ts'
import type { InboxQuery, StoredApproval, StoredInboxPage } from '../contract.ts'
import { pageOf } from '../inbox-order.ts'
import type { Database } from './database.ts'

/** An approval, whoever's it is. */
export function readById(db: Database, id: string): StoredApproval | undefined {
  const row = db.sql('SELECT data FROM approvals WHERE id = ?').get(id)
  return row && decode('approval', id, row.data)
}

/** Drops the entries of overdue calls, so that later reads need not pass them. */
async function dropOverdue(db: Database, now: number): Promise<void> {
  if (!db.sql('SELECT 1 FROM inbox WHERE expires_at <= ? LIMIT 1').get(now)) return
  await db.write(() => db.sql('DELETE FROM inbox WHERE expires_at <= ?').run(now))
}

/** One page of the records in some lists. */
export function readLists(db: Database, query: InboxQuery): StoredInboxPage {
  const { roles, exceptUser, limit, cursor = '' } = query
  const now = Date.now()
  // The page is the same without that write, so it neither waits for it nor fails with it.
  dropOverdue(db, now).catch(() => {})
  const select = db.sql(
    `SELECT position, id FROM inbox WHERE role = ? AND position > ? AND user <> ?
     AND ifnull(expires_at > ?, true) ORDER BY position LIMIT ?`,
  )
  const entries = roles
    .flatMap((role) => select.all(storageKey(role), cursor, storageKey(exceptUser), now, limit + 1))
    .map((row) => ({ position: String(row.position), id: String(row.id) }))
  const { page, ...more } = pageOf(entries, limit)
  return { approvals: page.flatMap(({ id }) => readById(db, id) ?? []), ...more }
}
