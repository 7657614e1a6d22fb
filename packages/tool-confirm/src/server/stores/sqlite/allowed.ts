import { allowedPage, pageStartColumns } from '../allowed-order.ts'
import { decode } from '../codec.ts'
import type { StoredInboxPage } from '../contract.ts'
import type { Database } from './database.ts'
import { DUE } from './migrations.ts'

/** One page of the allowed calls that are left to a job. */
export function readAllowed(db: Database, limit: number, cursor?: string): StoredInboxPage {
  const [due, id] = pageStartColumns(cursor)
  const select = db.sql(
    `SELECT id, data FROM approvals INDEXED BY approvals_allowed
     WHERE phase = 'allowed' AND requested AND ${DUE} >= :due AND (${DUE} > :due OR id > :id)
     ORDER BY ${DUE}, id LIMIT :count`,
  )
  const rows = select.all({ due, id, count: limit + 1 })
  return allowedPage(
    rows.map((row) => decode('approval', String(row.id), row.data)),
    limit,
  )
}
