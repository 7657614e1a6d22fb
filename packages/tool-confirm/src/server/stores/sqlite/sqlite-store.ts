import type { StatementSync } from 'node:sqlite'
import { decode, encode, FORMAT, storageKey, newerFormat } from '../codec.ts'
import { checkRetention, DAY_MS, keepUntil } from '../retention.ts'
import type { Change, CommitResult, GateStore, StoredApproval } from '../contract.ts'
import { type Watcher, Watchers } from '../watchers.ts'
import { openDatabase } from './open-database.ts'
import { transact } from './schema.ts'

const POLL_MS = 100
const SWEEP_MS = 60_000

/**
 * A store in one SQLite file, which several processes on one machine can share. It keeps finished
 * calls, session rules and audit events for `retentionMs`, 30 days by default.
 */
export function sqliteStore(options: { path: string; retentionMs?: number }): GateStore {
  const { path, retentionMs = 30 * DAY_MS } = options
  checkRetention(retentionMs)
  const db = openDatabase(path)
  const statements = new Map<string, StatementSync>()
  const watchers = new Watchers(POLL_MS, findEnded)
  let seenVersion: unknown
  let sweptAt = 0

  function sql(text: string): StatementSync {
    if (!db.isOpen) throw new Error('It is closed.')
    const statement = statements.get(text) ?? db.prepare(text)
    statements.set(text, statement)
    return statement
  }

  function phaseOf(id: string): unknown {
    return sql('SELECT phase FROM approvals WHERE id = ?').get(id)?.phase
  }

  async function findEnded(all: Watcher[]): Promise<Watcher[]> {
    // This changes only when another connection has written.
    const version = sql('PRAGMA data_version').get()?.data_version
    const ended = version === seenVersion ? [] : all.filter(({ id }) => phaseOf(id) !== 'pending')
    seenVersion = version
    return ended
  }

  function sweep(now: number): void {
    if (now - sweptAt < Math.min(retentionMs, SWEEP_MS)) return
    sweptAt = now
    for (const table of ['approvals', 'rules', 'audit', 'leases']) {
      sql(`DELETE FROM ${table} WHERE keep_until <= ?`).run(now)
    }
  }

  function putApproval(user: string, approval: StoredApproval): void {
    const { id, phase, expiresAt = null } = approval
    const until = keepUntil(approval, retentionMs)
    sql(
      `INSERT INTO approvals (id, user, phase, expires_at, keep_until, data)
       VALUES (?, ?, ?, ?, ?, ?)
       ON CONFLICT (id) DO UPDATE SET phase = excluded.phase, expires_at = excluded.expires_at,
         keep_until = excluded.keep_until, data = excluded.data`,
    ).run(id, user, phase, expiresAt, until === Infinity ? null : until, encode(approval))
  }

  function changeRules(user: string, { addRule, dropRules = [] }: Change): void {
    for (const { id } of dropRules) sql('DELETE FROM rules WHERE user = ? AND id = ?').run(user, id)
    if (addRule) {
      const { id, session, createdAt } = addRule
      const until = session === undefined ? null : createdAt + retentionMs
      sql(
        'INSERT OR REPLACE INTO rules (user, id, session, keep_until, data) VALUES (?, ?, ?, ?, ?)',
      ).run(user, id, storageKey(session ?? ''), until, encode(addRule))
    }
    sql(
      `INSERT INTO users (user, revision) VALUES (?, ?)
       ON CONFLICT (user) DO UPDATE SET revision = excluded.revision`,
    ).run(user, crypto.randomUUID())
  }

  function userRow(user: string): { pending: number; revision: string } {
    const row = sql('SELECT pending, revision FROM users WHERE user = ?').get(user)
    return { pending: Number(row?.pending ?? 0), revision: String(row?.revision ?? '') }
  }

  function apply(change: Change): CommitResult {
    const { approval, from, revision, maxPending = Infinity } = change
    const user = storageKey(change.user)
    // A newer release may have upgraded the file since it was opened.
    const format = sql('PRAGMA user_version').get()?.user_version
    if (format !== FORMAT) throw newerFormat('The database', format)
    sweep(Date.now())
    if (approval && phaseOf(approval.id) !== from) return 'conflict'
    const current = userRow(user)
    if (revision !== undefined && revision !== current.revision) return 'rules-changed'
    if (current.pending >= maxPending) return 'full'
    if (approval) putApproval(user, approval)
    if (change.addRule || change.dropRules?.length) changeRules(user, change)
    const append = sql('INSERT INTO audit (user, keep_until, data) VALUES (?, ?, ?)')
    for (const event of change.events ?? []) append.run(user, event.at + retentionMs, encode(event))
    return 'ok'
  }

  return {
    commit(change) {
      const result = transact(db, () => apply(change))
      if (result === 'ok') watchers.committed(change)
      return result
    },
    get(user, id) {
      const row = sql('SELECT data FROM approvals WHERE id = ? AND user = ?').get(
        id,
        storageKey(user),
      )
      return row && decode('approval', id, row.data)
    },
    pending: (user, dueBy) =>
      sql(
        `SELECT id, data FROM approvals WHERE user = :user AND phase = 'pending'
         AND (:dueBy IS NULL OR expires_at <= :dueBy) ORDER BY rowid`,
      )
        .all({ user: storageKey(user), dueBy: dueBy ?? null })
        .map((row) => decode('approval', String(row.id), row.data)),
    rules(user, session) {
      // Read first: a revision older than the rules costs a retry, a newer one would hide a change.
      const { revision } = userRow(storageKey(user))
      const live = 'SELECT id, data FROM rules WHERE user = ? AND ifnull(keep_until > ?, 1)'
      const [filter, ...values] =
        session === undefined ? [''] : ["AND session IN ('', ?)", storageKey(session)]
      const rows = sql(`${live} ${filter} ORDER BY rowid`).all(
        storageKey(user),
        Date.now(),
        ...values,
      )
      return { revision, rules: rows.map((row) => decode('rule', String(row.id), row.data)) }
    },
    audit(user, limit, cursor) {
      const start = cursor ? Number.parseInt(cursor) : Number.MAX_SAFE_INTEGER
      const rows = sql(
        'SELECT seq, data FROM audit WHERE user = ? AND seq <= ? ORDER BY seq DESC LIMIT ?',
      ).all(storageKey(user), start, limit + 1)
      const next = rows.length > limit ? rows.pop() : undefined
      const events = rows.map((row) => decode('audit event', String(row.seq), row.data))
      return next ? { events, next: String(next.seq) } : { events }
    },
    watch: (user, id, wake) => watchers.add({ user, id, wake }),
    renewLease(gate, ms) {
      sql('INSERT OR REPLACE INTO leases (gate, keep_until) VALUES (?, ?)').run(
        gate,
        Date.now() + ms,
      )
    },
    hasLease: (gate) =>
      !!sql('SELECT 1 FROM leases WHERE gate = ? AND keep_until > ?').get(gate, Date.now()),
    close() {
      watchers.clear()
      if (db.isOpen) db.close()
    },
  }
}
