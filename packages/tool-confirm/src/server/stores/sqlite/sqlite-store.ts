import { andThen } from '../awaitable.ts'
import { ruleEditOf } from '../change.ts'
import { checkOptions } from '../check-options.ts'
import { storageKey } from '../codec.ts'
import type { GateStore } from '../contract.ts'
import { inDecisionLists } from '../listing.ts'
import { DAY_MS, SWEEP_ROWS, SweepSchedule } from '../retention.ts'
import { RuleReader } from '../rule-reader.ts'
import { Watchers } from '../watchers.ts'
import { readAllowed } from './allowed.ts'
import { applyChange } from './apply-change.ts'
import { Database } from './database.ts'
import { readById, readLists } from './lists.ts'
import * as reads from './reads.ts'

const POLL_MS = 100
const SWEPT_TABLES = ['approvals', 'rules', 'audit', 'leases', 'stops']

/**
 * A store in one SQLite file, which several processes on one machine can share. It keeps finished
 * calls, a session's allow rules and audit events for `retentionMs`, 30 days by default.
 */
export function sqliteStore(options: { path: string; retentionMs?: number }): GateStore {
  checkOptions('sqliteStore', options, ['path'])
  const { path, retentionMs = 30 * DAY_MS } = options
  const db = new Database(path)
  const sweeps = new SweepSchedule(retentionMs)
  const rules = new RuleReader(
    {
      revision: (user) => reads.readUser(db, user).revision,
      rules: (query) => reads.readRules(db, query),
    },
    retentionMs,
  )
  /** For each watch, the `data_version` at which it was last looked up. */
  const checkedAt = new WeakMap<object, unknown>()
  const watchers = new Watchers({
    everyMs: POLL_MS,
    findEnded: async (all) => findChanged(all, ({ id }) => reads.readPhase(db, id) !== 'pending'),
    findStopped: async (all) => findChanged(all, (run) => reads.isStopped(db, run)),
  })

  /** Skips the watches that were looked up since another connection last wrote. */
  function findChanged<Watch extends object>(
    watches: readonly Watch[],
    changed: (watch: Watch) => boolean,
  ): Watch[] {
    const version = db.sql('PRAGMA data_version').get()?.data_version
    const found = watches.filter((watch) => checkedAt.get(watch) !== version && changed(watch))
    for (const watch of watches) checkedAt.set(watch, version)
    return found
  }

  function sweep(now: number): void {
    if (!sweeps.take(now)) return
    for (const table of SWEPT_TABLES) {
      const lapsed = `SELECT rowid FROM ${table} WHERE keep_until <= ? LIMIT ${SWEEP_ROWS}`
      const { changes } = db.sql(`DELETE FROM ${table} WHERE rowid IN (${lapsed})`).run(now)
      if (changes >= SWEEP_ROWS) sweeps.continueSoon()
    }
  }

  return {
    commit(change, withinMs) {
      const edit = ruleEditOf(change)
      const written = db.write(() => {
        sweep(Date.now())
        return applyChange(db, change, edit, retentionMs)
      }, withinMs)
      return andThen(written, (result) => {
        if (result !== 'ok') return result
        if (edit) rules.edited(change.user, edit)
        watchers.committed(change)
        return result
      })
    },
    get: (user, id) => reads.readApproval(db, user, id),
    pending: (user, dueBy, filter = {}) => reads.readPending(db, user, dueBy, filter),
    rules: (user, session, toolName, id) => rules.read({ user, session, toolName, id }),
    audit: (user, limit, cursor) => reads.readAudit(db, user, limit, cursor),
    inbox: (query) => readLists(db, query),
    decided: (query) => readLists(db, inDecisionLists(query)),
    byId: (id) => readById(db, id),
    allowed: ({ limit, cursor }) => readAllowed(db, limit, cursor),
    watch: (user, id, wake) => watchers.watchApproval(user, id, wake),
    stopRun(run, extraMs = 0) {
      const names = [run.user, run.session, run.scope].map(storageKey)
      const written = db.write(() => {
        db.sql(
          `INSERT INTO stops (user, session, scope, keep_until) VALUES (?, ?, ?, ?)
           ON CONFLICT DO UPDATE SET keep_until = max(keep_until, excluded.keep_until)`,
        ).run(...names, Date.now() + retentionMs + extraMs)
      })
      return andThen(written, () => watchers.stopped(run))
    },
    isStopped: (run) => reads.isStopped(db, run),
    watchRun: (run, wake) => watchers.watchRun(run, wake),
    renewLease: (gate, ms) =>
      db.write(() => {
        const renew = db.sql('INSERT OR REPLACE INTO leases (gate, keep_until) VALUES (?, ?)')
        renew.run(gate, Date.now() + ms)
      }),
    hasLease(gate, since) {
      const select = db.sql('SELECT 1 FROM leases WHERE gate = ? AND keep_until > ?')
      if (select.get(gate, Date.now())) return true
      return since !== undefined && (db.outages.excuses(since) || db.isLocked())
    },
    close() {
      watchers.clear()
      db.close()
    },
  }
}
