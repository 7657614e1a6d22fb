import { storeOn } from '../backend.ts'
import { checkOptions } from '../check-options.ts'
import { storageKey } from '../codec.ts'
import type { GateStore } from '../contract.ts'
import { DAY_MS, SWEEP_ROWS, SweepSchedule } from '../retention.ts'
import type { Watched } from '../watchers.ts'
import { applyChange } from './apply-change.ts'
import { Database } from './database.ts'
import { factsIn, sqliteReads } from './reads.ts'

const POLL_MS = 100
const SWEPT_TABLES = ['approvals', 'rules', 'audit', 'leases', 'stops']
const STOP = `INSERT INTO stops (user, session, scope, keep_until) VALUES (?, ?, ?, ?)
  ON CONFLICT DO UPDATE SET keep_until = max(keep_until, excluded.keep_until)`

/**
 * A store in one SQLite file, which several processes on one machine can share. It keeps finished
 * calls, a session's allow rules and audit events for `retentionMs`, 30 days by default.
 */
export function sqliteStore(options: { path: string; retentionMs?: number }): GateStore {
  checkOptions('sqliteStore', options, ['path'])
  const { path, retentionMs = 30 * DAY_MS } = options
  const db = new Database(path)
  const facts = factsIn(db)
  const sweeps = new SweepSchedule(retentionMs)
  /** For each watch, the `data_version` at which it was last looked up. */
  const checkedAt = new WeakMap<object, unknown>()

  /** Skips the watches that were looked up since another connection last wrote. */
  function areOver(keys: Watched[]): boolean[] {
    const version = db.query<{ data_version: number }>('PRAGMA data_version')[0]?.data_version
    const isOver = (key: Watched): boolean =>
      'scope' in key ? facts.isStopped(key) : facts.phase(key.id) !== 'pending'
    const found = keys.map((key) => checkedAt.get(key) !== version && isOver(key))
    for (const key of keys) checkedAt.set(key, version)
    return found
  }

  function sweep(now: number): void {
    if (!sweeps.take(now)) return
    for (const table of SWEPT_TABLES) {
      const lapsed = `SELECT rowid FROM ${table} WHERE keep_until <= ? LIMIT ${SWEEP_ROWS}`
      const gone = db.query(`DELETE FROM ${table} WHERE rowid IN (${lapsed}) RETURNING 1`, now)
      if (gone.length >= SWEEP_ROWS) sweeps.continueSoon()
    }
  }

  return storeOn(retentionMs, {
    ...sqliteReads(db, facts),
    commit: (change, edit, deadline) =>
      db.write(() => {
        sweep(Date.now())
        return applyChange({ db, facts, retentionMs }, change, edit)
      }, deadline),
    stopRun({ user, session, scope }, keepMs) {
      const names = [user, session, scope].map(storageKey)
      return db.write(() => db.query(STOP, ...names, Date.now() + keepMs))
    },
    isStopped: (run) => facts.isStopped(run),
    everyMs: POLL_MS,
    areOver,
    renewLease: (gate, ms) =>
      db.write(() => db.put('leases', { gate }, { keep_until: Date.now() + ms })),
    hasLease(gate, since) {
      const select = 'SELECT 1 FROM leases WHERE gate = ? AND keep_until > ?'
      if (db.query(select, gate, Date.now()).length > 0) return true
      return since !== undefined && (db.outages.excuses(since) || db.isLocked())
    },
    close: () => db.close(),
  })
}
