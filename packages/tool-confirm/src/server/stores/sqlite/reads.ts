import type { Reads } from '../backend.ts'
import type { Facts } from '../change.ts'
import { type Row, storageKey } from '../codec.ts'
import { firstEntries, type InboxEntry, partsOf } from '../positions.ts'
import type { Database, Value } from './database.ts'
import { DUE } from './migrations.ts'

const PENDING = `approvals INDEXED BY approvals_pending WHERE phase = 'pending' AND user = ?`
const SHARES_A_TAG = `(tags IS NULL
  OR EXISTS (SELECT 1 FROM json_each(?) WHERE instr(tags, ',' || value || ',')))`
const ENTRIES = `SELECT position, id FROM inbox WHERE role = ? AND position > ? AND user <> ?
  AND ifnull(expires_at > ?, true) ORDER BY position LIMIT ?`

type Account = { pending: number; revision: string }

/** The facts on which a change may depend. */
export function factsIn(db: Database): Facts {
  const account = (user: string): Account | undefined =>
    db.query<Account>('SELECT pending, revision FROM users WHERE user = ?', storageKey(user))[0]
  return {
    phase: (id) =>
      db.query<{ phase: string }>('SELECT phase FROM approvals WHERE id = ?', id)[0]?.phase,
    isStopped({ user, session, scope }) {
      const select = 'SELECT 1 FROM stops WHERE user = ? AND session = ? AND scope = ?'
      return db.query(select, ...[user, session, scope].map(storageKey)).length > 0
    },
    revision: (user) => account(user)?.revision ?? '',
    pending: (user) => account(user)?.pending ?? 0,
  }
}

/** What can be read of the tables. */
export function sqliteReads(db: Database, facts: Facts): Reads {
  /** Some of a user's rows, oldest first, that also meet each condition whose value is given. */
  function select(from: string, user: string, conditions: Record<string, Value>): Row[] {
    const given = Object.entries(conditions).filter(([, value]) => value !== undefined)
    const text = [`SELECT id, data FROM ${from}`, ...given.map(([sql]) => sql)].join(' AND ')
    return db.query(`${text} ORDER BY +rowid`, storageKey(user), ...given.map(([, value]) => value))
  }

  const byId = (id: string): Row[] => db.query('SELECT id, data FROM approvals WHERE id = ?', id)

  /** Drops the entries of overdue calls, so that later reads need not pass them. */
  async function dropOverdue(now: number): Promise<void> {
    if (db.query('SELECT 1 FROM inbox WHERE expires_at <= ? LIMIT 1', now).length === 0) return
    await db.write(() => db.query('DELETE FROM inbox WHERE expires_at <= ?', now))
  }

  return {
    byId,
    get: (user, id) => select('approvals WHERE user = ?', user, { 'id = ?': id }),
    pending: (user, dueBy, { session, toolName, tags }) =>
      select(PENDING, user, {
        "session IN ('', ?)": session && storageKey(session),
        "tool IN ('', ?)": toolName && storageKey(toolName),
        'expires_at <= ?': dueBy,
        [SHARES_A_TAG]: tags && JSON.stringify(tags),
      }),
    rules: ({ user, session, toolName, id }) => ({
      // Read first: a revision older than the rules costs a retry, a newer one would hide a change.
      revision: facts.revision(user),
      rows: select('rules WHERE user = ?', user, {
        "tool IN ('', ?)": toolName && storageKey(toolName),
        "session IN ('', ?)": session && storageKey(session),
        'id = ?': id,
      }),
    }),
    audit(user, count, from = `${Number.MAX_SAFE_INTEGER}`) {
      const text = `SELECT CAST(seq AS text) AS id, data FROM audit WHERE user = ? AND seq <= ?
        ORDER BY seq DESC LIMIT ?`
      return db.query(text, storageKey(user), Number.parseInt(from), count)
    },
    listed({ roles, exceptUser, limit, cursor }) {
      // The page is the same without that write, so it neither waits for it nor fails with it.
      dropOverdue(Date.now()).catch(() => {})
      const bounds = [cursor, storageKey(exceptUser), Date.now(), limit]
      const all = roles.flatMap((role) =>
        db.query<InboxEntry>(ENTRIES, storageKey(role), ...bounds),
      )
      return firstEntries(all, limit).flatMap(({ id, position }) =>
        byId(id).map((row) => ({ ...row, position })),
      )
    },
    allowed(after, count) {
      const [due, id] = partsOf(after)
      const text = `SELECT id, data, printf('%016d-%s', ${DUE}, id) AS position
        FROM approvals INDEXED BY approvals_allowed
        WHERE phase = 'allowed' AND requested AND ${DUE} >= ? AND (${DUE} > ? OR id > ?)
        ORDER BY ${DUE}, id LIMIT ?`
      return db.query(text, due, due, id, count)
    },
  }
}
