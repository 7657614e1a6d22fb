import { decode } from '../codec.ts'
import type { GateStore, InboxQuery, StoredInboxPage } from '../contract.ts'
import { pageOf } from '../inbox-order.ts'
import { inDecisionLists } from '../listing.ts'
import type { Connection, Row } from './connection.ts'
import { columnKey, type Names } from './names.ts'

type Entry = Row<'position' | 'id' | 'due' | 'data'>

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

  /** The first entries of some lists that are not due by then, and one more. */
  function readEntries(query: InboxQuery, dueBy: number): Promise<Entry[]> {
    const { roles, exceptUser, limit, cursor = '' } = query
    // Given `role_key = role` and no statistics, the planner would read and sort a whole list.
    return read(
      `SELECT place AS position, id, coalesce(expires_at, 'Infinity')::text AS due,
         (SELECT data FROM ${approvals} WHERE user_key = page.user_key AND id = page.id) AS data
       FROM (
         SELECT DISTINCT entry.* FROM unnest($1::text[]) AS role, LATERAL (
           SELECT place, user_key, id, expires_at FROM ${inbox}
           WHERE (role_key, place) > (role, $2) AND role_key <= role AND user_key <> $3
           AND coalesce(expires_at > $5, true) ORDER BY role_key, place LIMIT $4
         ) AS entry ORDER BY place LIMIT $4
       ) AS page`,
      [roles.map(columnKey), cursor, columnKey(exceptUser), limit + 1, dueBy],
    )
  }

  async function readLists(query: InboxQuery): Promise<StoredInboxPage> {
    const now = Date.now()
    let entries = await readEntries(query, 0)
    if (entries.some(({ due }) => Number(due) <= now)) {
      await dropOverdue(now)
      entries = await readEntries(query, now)
    }
    const { page, ...more } = pageOf(entries, query.limit)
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
