import type { AuditPage } from '../../../protocol/wire.ts'
import { decode, storageKey } from '../codec.ts'
import type { InboxQuery, PendingFilter, RuleSet, RunKey } from '../contract.ts'
import type { StoredApproval, StoredInboxPage } from '../contract.ts'
import { decodeRule } from '../decode-rule.ts'
import { pageOf } from '../inbox-order.ts'
import type { Database } from './database.ts'
import { storedName } from './schema.ts'

const IN_SESSION = `AND ${storedName('session')} IN ('', :session -> '$')`
const FOR_TOOL = `AND ${storedName('toolName')} IN ('', :toolName -> '$')`

/** An approval's phase, or `''` if there is no such approval. */
export function readPhase(db: Database, id: string): string {
  return String(db.sql('SELECT phase FROM approvals WHERE id = ?').get(id)?.phase ?? '')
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

/** Where to find a user's rows that fit a filter: SQL from `FROM` on, and its values. */
interface Source {
  from: string
  values: Record<string, string>
}

function byTag(
  table: 'approvals' | 'rules',
  { session, toolName, tags }: PendingFilter,
): Source | undefined {
  if (!tags || toolName === undefined) return undefined
  const values: Source['values'] = {
    toolName: JSON.stringify(toolName),
    tags: JSON.stringify(['', ...tags]),
  }
  if (session !== undefined) values.session = JSON.stringify(session)
  const from = `FROM (
      SELECT DISTINCT user, id FROM ${table}_tags INDEXED BY ${table}_by_tag WHERE user = :user
      AND tool IN ('', :toolName -> '$') AND tag IN (SELECT value FROM json_each(:tags))
      ${session === undefined ? '' : `AND session IN ('', :session -> '$')`}
    ) CROSS JOIN ${table} USING (user, id) WHERE true`
  return { from, values }
}

function pendingByName({ session, toolName }: PendingFilter): Source {
  const values: Source['values'] = {}
  const filters: string[] = []
  let index = 'approvals_pending'
  if (toolName !== undefined) {
    values.toolName = JSON.stringify(toolName)
    filters.push(FOR_TOOL)
    index = 'approvals_tool'
  }
  if (session !== undefined) {
    values.session = JSON.stringify(session)
    filters.push(IN_SESSION)
    index = 'approvals_session'
  }
  const from = `FROM approvals INDEXED BY ${index} WHERE user = :user ${filters.join(' ')}`
  return { from, values }
}

function rulesByName({ session, toolName }: PendingFilter): Source {
  const values: Source['values'] = {}
  const filters: string[] = []
  let index = 'rules_session'
  if (session !== undefined) {
    values.session = storageKey(session)
    filters.push(`AND session IN ('', :session)`)
  }
  if (toolName !== undefined) {
    values.toolName = JSON.stringify(toolName)
    filters.push(FOR_TOOL)
    index = 'rules_tool'
  }
  return { from: `FROM rules INDEXED BY ${index} WHERE user = :user ${filters.join(' ')}`, values }
}

/** A user's pending approvals, oldest first. */
export function readPending(
  db: Database,
  user: string,
  dueBy: number | undefined,
  filter: PendingFilter,
): StoredApproval[] {
  const { from, values } = byTag('approvals', filter) ?? pendingByName(filter)
  const select = db.sql(
    `SELECT id, data ${from} AND phase = 'pending'
     AND (:dueBy IS NULL OR expires_at <= :dueBy) ORDER BY approvals.rowid`,
  )
  const rows = select.all({ ...values, user: storageKey(user), dueBy: dueBy ?? null })
  return rows.map((row) => decode('approval', String(row.id), row.data))
}

/** A user's rules, oldest first. */
export function readRules(db: Database, user: string, filter: PendingFilter): RuleSet {
  // Read first: a revision older than the rules costs a retry, a newer one would hide a change.
  const { revision } = readUser(db, user)
  const { from, values } = byTag('rules', filter) ?? rulesByName(filter)
  const select = db.sql(
    `SELECT id, data ${from} AND ifnull(keep_until > :now, 1) ORDER BY rules.rowid`,
  )
  const rows = select.all({ ...values, user: storageKey(user), now: Date.now() })
  return { revision, rules: rows.map((row) => decodeRule(String(row.id), String(row.data))) }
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

/** One page of what the holder of some roles may decide. */
export function readInbox(db: Database, query: InboxQuery): StoredInboxPage {
  const { roles, exceptUser, limit, cursor = '' } = query
  const select = db.sql(
    `SELECT position, id FROM inbox WHERE role = ? AND position > ? AND user <> ?
     ORDER BY position LIMIT ?`,
  )
  const entries = roles
    .flatMap((role) => select.all(storageKey(role), cursor, storageKey(exceptUser), limit + 1))
    .map((row) => ({ position: String(row.position), id: String(row.id) }))
  const { page, ...more } = pageOf(entries, limit)
  const read = db.sql(`SELECT data FROM approvals WHERE id = ? AND phase = 'pending'`)
  const approvals = page.flatMap(({ id }) =>
    read.all(id).map((row) => decode('approval', id, row.data)),
  )
  return { approvals, ...more }
}
