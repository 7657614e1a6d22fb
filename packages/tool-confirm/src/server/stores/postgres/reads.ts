import type { AuditPage } from '../../../protocol/wire.ts'
import { decode } from '../codec.ts'
import type { InboxQuery, PendingFilter, RuleSet, RunKey } from '../contract.ts'
import type { StoredApproval, StoredInboxPage } from '../contract.ts'
import { decodeRule } from '../decode-rule.ts'
import { pageOf } from '../inbox-order.ts'
import type { Connection } from './connection.ts'
import { columnKey, type Names } from './names.ts'
import { BY_SESSION, BY_TOOL } from './schema.ts'
import { CALL_TAGS, RULE_TAGS, tagKeys } from './tags.ts'

/** Sends a statement that writes nothing, once the tables are known to be there. */
export type Read = Connection['read']

/** A name to filter by, or null for any. */
function filterKey(name: string | undefined): string | null {
  return name === undefined ? null : columnKey(name)
}

/** A condition that only one index fits, and its value, which is $1. */
interface Lookup {
  where: string
  key: string | string[]
}

function lookUpCalls(user: string, { session, toolName, tags }: PendingFilter): Lookup {
  if (tags && toolName !== undefined) {
    return { where: `${CALL_TAGS} && $1`, key: tagKeys(user, toolName, session ?? '', tags) }
  }
  const name = session ?? toolName
  if (name === undefined) return { where: 'user_key = $1', key: columnKey(user) }
  const indexed = session === undefined ? BY_TOOL : BY_SESSION
  return { where: `${indexed} = $1`, key: `${columnKey(user)} ${columnKey(name)}` }
}

/** A condition on a user's rules, and its values from $3 on. The user is $1. */
function lookUpRules(
  user: string,
  { session, toolName, tags }: PendingFilter,
): { where: string; values: unknown[] } {
  if (tags && toolName !== undefined && session !== undefined) {
    const keys = ['', session].flatMap((place) => tagKeys(user, toolName, place, tags))
    return { where: `${RULE_TAGS} && $3`, values: [keys] }
  }
  const where = `user_key = $1
    AND ($3::text IS NULL OR session_key IN ('', $3)) AND ($4::text IS NULL OR tool_key = $4)`
  return { where, values: [filterKey(session), filterKey(toolName)] }
}

/** What can be read of the tables, each in one statement. */
export class Reads {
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
    filter: PendingFilter,
  ): Promise<StoredApproval[]> {
    const { where, key } = lookUpCalls(user, filter)
    const rows = await this.#read<'id' | 'data'>(
      `SELECT id, data FROM ${this.#names.approvals} WHERE ${where} AND phase = 'pending'
       AND ($2::float8 IS NULL OR expires_at <= $2) AND ($3::text IS NULL OR tool_key = $3)
       ORDER BY seq`,
      [key, dueBy ?? null, filterKey(filter.toolName)],
    )
    return rows.map(({ id, data }) => decode('approval', id, data))
  }

  async rules(user: string, filter: PendingFilter): Promise<RuleSet> {
    const { where, values } = lookUpRules(user, filter)
    // The first row is the revision, read in the same snapshot as the rules.
    const [first, ...rows] = await this.#read<'id' | 'data'>(
      `SELECT 0 AS seq, '' AS id, revision AS data FROM ${this.#names.users} WHERE user_key = $1
       UNION ALL SELECT seq, id, data FROM ${this.#names.rules}
       WHERE ${where} AND coalesce(keep_until > $2, true) ORDER BY seq`,
      [columnKey(user), Date.now(), ...values],
    )
    const rules = rows.map(({ id, data }) => decodeRule(id, data))
    return { revision: first?.data ?? '', rules }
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
