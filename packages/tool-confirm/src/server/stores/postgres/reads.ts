import { decode } from '../codec.ts'
import type { GateStore } from '../contract.ts'
import type { RuleSource } from '../rule-reader.ts'
import type { Poller } from '../watchers.ts'
import type { Connection } from './connection.ts'
import { BY_SESSION } from './migrations.ts'
import { columnKey, type Names } from './names.ts'

/** Sends a statement that writes nothing, once the tables are known to be there. */
export type Read = Connection['read']

type Reads = Pick<GateStore, 'get' | 'pending' | 'audit'> &
  RuleSource &
  Pick<Poller, 'findEnded' | 'findStopped'>

/** A name to filter by, or null for any. */
function filterKey(name: string | undefined): string | null {
  return name === undefined ? null : columnKey(name)
}

/** What can be read of the tables, each in one statement. */
export function postgresReads(read: Read, names: Names): Reads {
  return {
    async get(user, id) {
      const [row] = await read<'data'>(
        `SELECT data FROM ${names.approvals} WHERE user_key = $1 AND id = $2`,
        [columnKey(user), columnKey(id)],
      )
      return row && decode('approval', id, row.data)
    },

    async pending(user, dueBy, { session, toolName, tags } = {}) {
      const key = (session === undefined ? [user] : [user, session]).map(columnKey).join(' ')
      const rows = await read<'id' | 'data'>(
        `SELECT id, data FROM ${names.approvals}
       WHERE ${session === undefined ? 'user_key' : BY_SESSION} = $1 AND phase = 'pending'
       AND ($2::float8 IS NULL OR expires_at <= $2) AND ($3::text IS NULL OR tool_key = $3)
       AND coalesce(tags && $4::bigint[], true) ORDER BY seq`,
        [key, dueBy ?? null, filterKey(toolName), tags ?? null],
      )
      return rows.map(({ id, data }) => decode('approval', id, data))
    },

    async revision(user) {
      const [row] = await read<'revision'>(
        `SELECT revision FROM ${names.users} WHERE user_key = $1`,
        [columnKey(user)],
      )
      return row?.revision ?? ''
    },

    async rules({ user, session, toolName, id: ruleId }) {
      // The first row is the revision, read in the same snapshot as the rules.
      const [first, ...rows] = await read<'id' | 'data'>(
        `SELECT 0 AS seq, '' AS id, revision AS data FROM ${names.users} WHERE user_key = $1
       UNION ALL SELECT seq, id, data FROM ${names.rules} WHERE user_key = $1
       AND ($2::text IS NULL OR session_key IN ('', $2)) AND ($3::text IS NULL OR tool_key IN ('', $3))
       AND ($4::text IS NULL OR id = $4) ORDER BY seq`,
        [user, session, toolName, ruleId].map(filterKey),
      )
      return {
        revision: first?.data ?? '',
        rules: rows.map(({ id, data }) => decode('rule', id, data)),
      }
    },

    async audit(user, limit, cursor) {
      const start = cursor ? Number.parseInt(cursor) : Number.MAX_SAFE_INTEGER
      const rows = await read<'id' | 'data'>(
        `SELECT seq::text AS id, data FROM ${names.audit} WHERE user_key = $1 AND seq <= $2
       ORDER BY seq DESC LIMIT $3`,
        [columnKey(user), start, limit + 1],
      )
      const next = rows.length > limit ? rows.pop() : undefined
      const events = rows.map(({ id, data }) => decode('audit event', id, data))
      return next ? { events, next: next.id } : { events }
    },

    async findEnded(calls) {
      const rows = await read<'n'>(
        `SELECT n::text FROM unnest($1::text[], $2::text[]) WITH ORDINALITY AS w (who, what, n)
       WHERE 'pending' IS DISTINCT FROM (
         SELECT phase FROM ${names.approvals} WHERE user_key = who AND id = what)`,
        (['user', 'id'] as const).map((field) => calls.map((call) => columnKey(call[field]))),
      )
      return rows.map(({ n }) => calls[Number(n) - 1]!)
    },

    async findStopped(runs) {
      const rows = await read<'n'>(
        `SELECT n::text FROM unnest($1::text[], $2::text[], $3::text[])
         WITH ORDINALITY AS w (user_key, session_key, scope_key, n)
       JOIN ${names.stops} USING (user_key, session_key, scope_key)`,
        (['user', 'session', 'scope'] as const).map((field) =>
          runs.map((run) => columnKey(run[field])),
        ),
      )
      return rows.map(({ n }) => runs[Number(n) - 1]!)
    },
  }
}
