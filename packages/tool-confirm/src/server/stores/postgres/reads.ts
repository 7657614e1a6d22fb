import type { ListedRow, Reads } from '../backend.ts'
import type { InboxQuery } from '../contract.ts'
import { partsOf } from '../positions.ts'
import type { Poller } from '../watchers.ts'
import type { Statements } from './connection.ts'
import { BY_SESSION, DUE } from './migrations.ts'
import { columnKey, type Names } from './names.ts'

/** A name to filter by, or null for any. */
function filterKey(name: string | undefined): string | null {
  return name === undefined ? null : columnKey(name)
}

/** What can be read of the tables, each in one statement. */
export function postgresReads(
  { read, write }: Statements,
  names: Names,
): Reads & Pick<Poller, 'areOver'> {
  const { users, approvals, inbox, rules, audit, stops } = names
  const calls = `SELECT id, data FROM ${approvals}`

  /** The first entries of some lists that are not due by then. */
  function readEntries(query: InboxQuery, dueBy: number): Promise<(ListedRow & { due: string })[]> {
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
      [query.roles.map(columnKey), query.cursor, columnKey(query.exceptUser), query.limit, dueBy],
    )
  }

  return {
    get: (user, id) => read(`${calls} WHERE user_key = $1 AND id = $2`, [user, id].map(columnKey)),
    byId: (id) => read(`${calls} WHERE for_approver AND id = $1`, [columnKey(id)]),

    pending(user, dueBy, { session, toolName, tags }) {
      const key = (session === undefined ? [user] : [user, session]).map(columnKey).join(' ')
      return read(
        `${calls} WHERE ${session === undefined ? 'user_key' : BY_SESSION} = $1 AND phase = 'pending'
         AND ($2::float8 IS NULL OR expires_at <= $2) AND ($3::text IS NULL OR tool_key = $3)
         AND coalesce(tags && $4::bigint[], true) ORDER BY seq`,
        [key, dueBy, filterKey(toolName), tags],
      )
    },

    async rules({ user, session, toolName, id }) {
      // The first row is the revision, read in the same snapshot as the rules.
      const [first, ...rows] = await read(
        `SELECT 0 AS seq, '' AS id, revision AS data FROM ${users} WHERE user_key = $1
         UNION ALL SELECT seq, id, data FROM ${rules} WHERE user_key = $1
         AND ($2::text IS NULL OR session_key IN ('', $2))
         AND ($3::text IS NULL OR tool_key IN ('', $3)) AND ($4::text IS NULL OR id = $4) ORDER BY seq`,
        [user, session, toolName, id].map(filterKey),
      )
      return { revision: first?.data ?? '', rows }
    },

    audit: (user, count, from = `${Number.MAX_SAFE_INTEGER}`) =>
      read(
        `SELECT seq::text AS id, data FROM ${audit} WHERE user_key = $1 AND seq <= $2
         ORDER BY seq DESC LIMIT $3`,
        [columnKey(user), Number.parseInt(from), count],
      ),

    async listed(query) {
      const now = Date.now()
      const entries = await readEntries(query, 0)
      if (entries.every(({ due }) => Number(due) > now)) return entries
      // Later reads need not pass the overdue entries. This page is the same if they must.
      const overdue = `SELECT ctid FROM ${inbox} WHERE expires_at <= $1 FOR UPDATE SKIP LOCKED`
      await write(`DELETE FROM ${inbox} WHERE ctid = ANY (ARRAY(${overdue}))`, [now]).catch(
        () => {},
      )
      return readEntries(query, now)
    },

    allowed: (after, count) =>
      read(
        `SELECT id, data, lpad(${DUE}::bigint::text, 16, '0') || '-' || id AS position
         FROM ${approvals} WHERE phase = 'allowed' AND requested
         AND (${DUE}, id) > ($1::float8, $2) ORDER BY ${DUE}, id LIMIT $3`,
        [...partsOf(after), count],
      ),

    async areOver(keys) {
      const parts = keys.map((key) =>
        'scope' in key ? [key.user, key.session, key.scope] : [key.user, key.id],
      )
      const rows = await read(
        `SELECT CASE jsonb_array_length(key)
           WHEN 2 THEN 'pending' IS DISTINCT FROM
             (SELECT phase FROM ${approvals} WHERE user_key = key ->> 0 AND id = key ->> 1)
           ELSE (SELECT true FROM ${stops}
             WHERE user_key = key ->> 0 AND session_key = key ->> 1 AND scope_key = key ->> 2)
         END::text AS data FROM jsonb_array_elements($1) WITH ORDINALITY AS keys (key, n) ORDER BY n`,
        [JSON.stringify(parts.map((names) => names.map(columnKey)))],
      )
      return rows.map(({ data }) => data === 'true')
    },
  }
}
