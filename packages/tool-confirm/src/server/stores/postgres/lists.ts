import { decode } from '../codec.ts'
import type { GateStore, InboxQuery, StoredInboxPage } from '../contract.ts'
import { pageOf } from '../inbox-order.ts'
import { inDecisionLists } from '../listing.ts'
import type { Connection } from './connection.ts'
import { columnKey, type Names } from './names.ts'

/** The reads that find a second person's calls. */
export function postgresLists(
  { read, write }: Pick<Connection, 'read' | 'write'>,
  { approvals, inbox }: Names,
): Pick<GateStore, 'inbox' | 'decided' | 'byId'> {
  /** Drops the entries of overdue calls, so that later reads need not pass them. */
  async function dropOverdue(now: number): Promise<void> {
    const overdue = `SELECT ctid FROM ${inbox} WHERE expires_at <= $1 FOR UPDATE SKIP LOCKED`
    // The page is the same without this write, so it does not fail with it.
    await write(`DELETE FROM ${inbox} WHERE ctid = ANY (ARRAY(${overdue}))`, [now]).catch(() => {})
  }

  async function readLists(query: InboxQuery): Promise<StoredInboxPage> {
    const { roles, exceptUser, limit, cursor = '' } = query
    const now = Date.now()
    // A row with no id says that some entry is overdue.
    const rows = await read<'position' | 'id' | 'data'>(
      `SELECT place AS position, id, data FROM (
         SELECT DISTINCT entry.* FROM unnest($1::text[]) AS role, LATERAL (
           SELECT place, user_key, id FROM ${inbox} WHERE role_key = role AND place > $2
           AND user_key <> $3 AND coalesce(expires_at > $5, true) ORDER BY place LIMIT $4
         ) AS entry ORDER BY place LIMIT $4
       ) AS page JOIN ${approvals} USING (user_key, id)
       UNION ALL SELECT '', '', '' WHERE (SELECT min(expires_at) FROM ${inbox}) <= $5`,
      [roles.map(columnKey), cursor, columnKey(exceptUser), limit + 1, now],
    )
    const entries = rows.filter(({ id }) => id)
    if (entries.length < rows.length) await dropOverdue(now)
    const { page, ...more } = pageOf(entries, limit)
    return { approvals: page.map(({ id, data }) => decode('approval', id, data)), ...more }
  }

  return {
    inbox: readLists,
    decided: (query) => readLists(inDecisionLists(query)),
    async byId(id) {
      const select = `SELECT data FROM ${approvals} WHERE for_approver AND id = $1`
      const [row] = await read<'data'>(select, [columnKey(id)])
      return row && decode('approval', id, row.data)
    },
  }
}
