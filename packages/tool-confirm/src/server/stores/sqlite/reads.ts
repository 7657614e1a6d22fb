import type { AuditPage } from '../../../protocol/wire.ts'
import { decode, storageKey } from '../codec.ts'
import type { PendingFilter, RuleSet, RunKey, StoredApproval } from '../contract.ts'
import type { RuleQuery } from '../rule-reader.ts'
import type { Database } from './database.ts'

/** An approval's phase, if there is such an approval. */
export function readPhase(db: Database, id: string): string | undefined {
  return db.sql('SELECT phase FROM approvals WHERE id = ?').get(id)?.phase?.toString()
}

/** How many calls of a user wait, and the revision of their rules. */
export function readUser(db: Database, user: string): { pending: number; revision: string } {
  const row = db.sql('SELECT pending, revision FROM users WHERE user = ?').get(storageKey(user))
  return { pending: Number(row?.pending ?? 0), revision: String(row?.revision ?? '') }
}

/** Whether a run was stopped. */
export function isStopped(db: Database, { user, session, scope }: RunKey): boolean {
  const select = db.sql('SELECT 1 FROM stops WHERE user = ? AND session = ? AND scope = ?')
  return !!select.get(...[user, session, scope].map(storageKey))
}

/** One approval of a user. */
export function readApproval(db: Database, user: string, id: string): StoredApproval | undefined {
  const select = db.sql('SELECT data FROM approvals WHERE id = ? AND user = ?')
  const row = select.get(id, storageKey(user))
  return row && decode('approval', id, row.data)
}

/** Conditions on the columns for which a name is given, and their values. */
function named(columns: { session?: string; tool?: string }): { where: string; keys: string[] } {
  const given = Object.entries(columns).filter(([, name]) => name !== undefined)
  return {
    where: given.map(([column]) => `AND ${column} IN ('', ?)`).join(' '),
    keys: given.map(([, name]) => storageKey(name)),
  }
}

/** A user's pending approvals, oldest first. */
export function readPending(
  db: Database,
  user: string,
  dueBy: number | undefined,
  { session, toolName, tags }: PendingFilter,
): StoredApproval[] {
  const { where, keys } = named({ session, tool: toolName })
  const select = db.sql(
    `SELECT id, data FROM approvals INDEXED BY approvals_pending
     WHERE user = ? ${where} AND phase = 'pending' AND (:dueBy IS NULL OR expires_at <= :dueBy)
     AND (:tags IS NULL OR tags IS NULL
       OR EXISTS (SELECT 1 FROM json_each(:tags) WHERE instr(tags, ',' || value || ',')))
     ORDER BY rowid`,
  )
  const values = { dueBy: dueBy ?? null, tags: tags ? JSON.stringify(tags) : null }
  const rows = select.all(values, storageKey(user), ...keys)
  return rows.map((row) => decode('approval', String(row.id), row.data))
}

/** A user's rules. */
export function readRules(db: Database, { user, session, toolName, id }: RuleQuery): RuleSet {
  // Read first: a revision older than the rules costs a retry, a newer one would hide a change.
  const { revision } = readUser(db, user)
  const { where, keys } =
    id === undefined ? named({ tool: toolName, session }) : { where: 'AND id = ?', keys: [id] }
  const select = db.sql(`SELECT id, data FROM rules WHERE user = ? ${where} ORDER BY +rowid`)
  const rows = select.all(storageKey(user), ...keys)
  return { revision, rules: rows.map((row) => decode('rule', String(row.id), row.data)) }
}

/** One page of a user's audit log, newest first. */
export function readAudit(db: Database, user: string, limit: number, cursor?: string): AuditPage {
  const start = cursor ? Number.parseInt(cursor) : Number.MAX_SAFE_INTEGER
  const rows = db
    .sql('SELECT seq, data FROM audit WHERE user = ? AND seq <= ? ORDER BY seq DESC LIMIT ?')
    .all(storageKey(user), start, limit + 1)
  const next = rows.length > limit ? rows.pop() : undefined
  const events = rows.map((row) => decode('audit event', String(row.seq), row.data))
  return next ? { events, next: String(next.seq) } : { events }
}
