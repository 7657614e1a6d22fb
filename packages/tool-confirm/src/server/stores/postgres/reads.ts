import type { AuditPage } from '../../../protocol/wire.ts'
import { decode } from '../codec.ts'
import type { InboxQuery, PendingFilter, RuleSet, RunKey } from '../contract.ts'
import type { StoredApproval, StoredInboxPage } from '../contract.ts'
import { pageOf } from '../inbox-order.ts'
import type { RuleQuery, RuleSource } from '../rule-reader.ts'
import type { Connection } from './connection.ts'
import { BY_SESSION } from './migrations.ts'
import { columnKey, type Names } from './names.ts'

/** Sends a statement that writes nothing, once the tables are known to be there. */
export type Read = Connection['read']

/** A name to filter by, or null for any. */
function filterKey(name: string | undefined): string | null {
  return name === undefined ? null : columnKey(name)
}

/** What can be read of the tables, each in one statement. */
export class Reads implements RuleSource {
  readonly #read: Read
  readonly #names: Names

  constructor(read: Read, names: Names) {
    this.#read = read
    this.#names = names
  }

  async approval(user: string, id: string): Promise<StoredApproval | undefined> {
    const [row] = await this.#read<'data'>(
      `SELECT data FROM ${this.#names.approvals} WHERE user_key = $1 AND id = $2`,
      [columnKey(user), columnKey(id)],
    )
    return row && decode('approval', id, row.data)
  }

  async pending(
    user: string,
    dueBy: number | undefined,
    { session, toolName, tags }: PendingFilter,
  ): Promise<StoredApproval[]> {
    const key = (session === undefined ? [user] : [user, session]).map(columnKey).join(' ')
    const rows = await this.#read<'id' | 'data'>(
      `SELECT id, data FROM ${this.#names.approvals}
       WHERE ${session === undefined ? 'user_key' : BY_SESSION} = $1 AND phase = 'pending'
       AND ($2::float8 IS NULL OR expires_at <= $2) AND ($3::text IS NULL OR tool_key = $3)
       AND coalesce(tags && $4::bigint[], true) ORDER BY seq`,
      [key, dueBy ?? null, filterKey(toolName), tags ?? null],
    )
    return rows.map(({ id, data }) => decode('approval', id, data))
  }

  async revision(user: string): Promise<string> {
    const [row] = await this.#read<'revision'>(
      `SELECT revision FROM ${this.#names.users} WHERE user_key = $1`,
      [columnKey(user)],
    )
    return row?.revision ?? ''
  }

  async rules({ user, session, toolName, id: ruleId }: RuleQuery): Promise<RuleSet> {
    // The first row is the revision, read in the same snapshot as the rules.
    const [first, ...rows] = await this.#read<'id' | 'data'>(
      `SELECT 0 AS seq, '' AS id, revision AS data FROM ${this.#names.users} WHERE user_key = $1
       UNION ALL SELECT seq, id, data FROM ${this.#names.rules} WHERE user_key = $1
       AND ($2::text IS NULL OR session_key IN ('', $2)) AND ($3::text IS NULL OR tool_key IN ('', $3))
       AND ($4::text IS NULL OR id = $4) ORDER BY seq`,
      [user, session, toolName, ruleId].map(filterKey),
    )
    return {
      revision: first?.data ?? '',
      rules: rows.map(({ id, data }) => decode('rule', id, data)),
    }
  }

  async audit(user: string, limit: number, cursor?: string): Promise<AuditPage> {
    const start = cursor ? Number.parseInt(cursor) : Number.MAX_SAFE_INTEGER
    const rows = await this.#read<'id' | 'data'>(
      `SELECT seq::text AS id, data FROM ${this.#names.audit} WHERE user_key = $1 AND seq <= $2
       ORDER BY seq DESC LIMIT $3`,
      [columnKey(user), start, limit + 1],
    )
    const next = rows.length > limit ? rows.pop() : undefined
    const events = rows.map(({ id, data }) => decode('audit event', id, data))
    return next ? { events, next: next.id } : { events }
  }

  async inbox({ roles, exceptUser, limit, cursor = '' }: InboxQuery): Promise<StoredInboxPage> {
    const rows = await this.#read<'position' | 'id' | 'data'>(
      `SELECT place AS position, id, data FROM (
         SELECT DISTINCT entry.* FROM unnest($1::text[]) AS role, LATERAL (
           SELECT place, user_key, id FROM ${this.#names.inbox}
           WHERE role_key = role AND place > $2 AND user_key <> $3 ORDER BY place LIMIT $4
         ) AS entry ORDER BY place LIMIT $4
       ) AS page JOIN ${this.#names.approvals} USING (user_key, id)`,
      [roles.map(columnKey), cursor, columnKey(exceptUser), limit + 1],
    )
    const { page, ...more } = pageOf(rows, limit)
    return { approvals: page.map(({ id, data }) => decode('approval', id, data)), ...more }
  }

  /** Those of some approvals that are not pending. */
  async ended<Call extends { user: string; id: string }>(calls: readonly Call[]): Promise<Call[]> {
    const rows = await this.#read<'n'>(
      `SELECT n::text FROM unnest($1::text[], $2::text[]) WITH ORDINALITY AS w (who, what, n)
       WHERE 'pending' IS DISTINCT FROM (
         SELECT phase FROM ${this.#names.approvals} WHERE user_key = who AND id = what)`,
      (['user', 'id'] as const).map((field) => calls.map((call) => columnKey(call[field]))),
    )
    return rows.map(({ n }) => calls[Number(n) - 1]!)
  }

  /** Those of some runs that were stopped. */
  async stopped<Run extends RunKey>(runs: readonly Run[]): Promise<Run[]> {
    const rows = await this.#read<'n'>(
      `SELECT n::text FROM unnest($1::text[], $2::text[], $3::text[])
         WITH ORDINALITY AS w (user_key, session_key, scope_key, n)
       JOIN ${this.#names.stops} USING (user_key, session_key, scope_key)`,
      (['user', 'session', 'scope'] as const).map((field) =>
        runs.map((run) => columnKey(run[field])),
      ),
    )
    return rows.map(({ n }) => runs[Number(n) - 1]!)
  }
}
