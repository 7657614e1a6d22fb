import type { CommitResult, GateStore } from '../contract.ts'
import { checkRetention, DAY_MS, SweepSchedule } from '../retention.ts'
import { type Poller, stopTopic, Watchers } from '../watchers.ts'
import { commitValues } from './commit-values.ts'
import { Connection, deadlineIn } from './connection.ts'
import { Listener } from './listener.ts'
import { columnKey, namesOf, type TableOptions } from './names.ts'
import { checkVersion, isRequestBound, openPool, type PostgresPool } from './pool.ts'
import { type Read, Reads } from './reads.ts'
import { otherFormat, Tables } from './tables.ts'
import { leaseStatement, renewStatement, stopStatement, sweepStatement } from './statements.ts'

/** The options of `postgresStore`. A `pool` stays the host's to close. */
export type PostgresStoreOptions = ({ url: string } | { pool: PostgresPool }) &
  TableOptions & {
    /** `false` leaves the tables to your own migrations. See `postgresSchema`. */
    createTables?: boolean
    /** `false` opens no connection for LISTEN, which is of no use behind a transaction-mode pooler. */
    listen?: boolean
    /** How often waiting calls are looked up, in case no NOTIFY comes. Defaults to 1,000. */
    pollMs?: number
    /** How long finished calls, session rules and audit events are kept. Defaults to 30 days. */
    retentionMs?: number
  }

const MAX_POLL_MS = 3_600_000

/** The pool to use, and how to let go of it. */
function poolFor(options: PostgresStoreOptions): { pool: PostgresPool; end?: () => Promise<void> } {
  const { url, pool } = options as { url?: unknown; pool?: PostgresPool }
  if (pool) {
    // A single client has `connect` too, but lends nothing.
    if (typeof pool.totalCount === 'number') return { pool }
    throw new TypeError('postgresStore needs a pool that was made by `new pg.Pool()`.')
  }
  if (!url || typeof url !== 'string') throw new TypeError('postgresStore needs a url or a pool.')
  const own = openPool(url)
  return { pool: own, end: () => own.end() }
}

/**
 * A store that several servers share, on PostgreSQL. It connects, and makes its tables, on first use.
 *
 * @example
 * createGate({ store: postgresStore({ url: process.env.DATABASE_URL! }) })
 */
export function postgresStore(options: PostgresStoreOptions): GateStore {
  const { createTables = true, listen = true, pollMs = 1000, retentionMs = 30 * DAY_MS } = options
  checkVersion()
  checkRetention(retentionMs)
  if (!(pollMs >= 1 && pollMs <= MAX_POLL_MS)) {
    throw new TypeError(`pollMs must be a number of milliseconds from 1 to ${MAX_POLL_MS}.`)
  }
  const names = namesOf(options)
  const { pool, end } = poolFor(options)
  const connection = new Connection(pool)
  const sweeps = new SweepSchedule(retentionMs)
  const tables = new Tables(connection, names, createTables)
  const query: Connection['query'] = async (text, values, deadline) => {
    await tables.ready()
    return connection.query(text, values, deadline)
  }
  const read: Read = async (text, values) => {
    await tables.ready()
    return connection.read(text, values)
  }
  const reads = new Reads(read, names)
  const poller: Poller = {
    everyMs: pollMs,
    findEnded: (watches) => reads.ended(watches),
    findStopped: (watches) => reads.stopped(watches),
  }
  const watchers: Watchers = new Watchers({
    ...poller,
    onWatching: () => listener?.start(),
    onIdle: () => listener?.rest(),
  })
  const listener = listen ? new Listener(pool, names.prefix, watchers) : undefined
  let closing: Promise<void> | undefined

  function watchersForCaller(): Watchers {
    return isRequestBound() ? new Watchers(poller) : watchers
  }

  async function sweep(deadline: number): Promise<void> {
    const more = await query(sweepStatement(names), [Date.now()], deadline)
    if (more.length > 0) sweeps.continueSoon()
  }

  return {
    async commit(change, withinMs) {
      const deadline = deadlineIn(withinMs)
      if (sweeps.take(Date.now())) await sweep(deadline)
      const [row] = await query<'result'>(
        `SELECT ${names.commit}($1, $2, $3, $4) AS result`,
        commitValues(change, retentionMs),
        deadline,
      )
      const result = row!.result
      if (result.startsWith('format ')) throw otherFormat(names, result.slice('format '.length))
      if (result === 'ok') watchers.committed(change)
      return result as CommitResult
    },
    get: (user, id) => reads.approval(user, id),
    pending: (user, dueBy, filter = {}) => reads.pending(user, dueBy, filter),
    rules: (user, session, toolName) => reads.rules(user, { session, toolName }),
    audit: (user, limit, cursor) => reads.audit(user, limit, cursor),
    inbox: (inboxQuery) => reads.inbox(inboxQuery),
    watch: (user, id, wake) => watchersForCaller().watchApproval(user, id, wake),
    async stopRun(run, extraMs = 0) {
      const keys = [run.user, run.session, run.scope].map(columnKey)
      const keepUntil = Date.now() + retentionMs + extraMs
      await query(stopStatement(names), [...keys, keepUntil, stopTopic(run)])
      watchers.stopped(run)
    },
    isStopped: async (run) => (await reads.stopped([run])).length > 0,
    watchRun: (run, wake) => watchersForCaller().watchRun(run, wake),
    async renewLease(gate, ms) {
      await query(renewStatement(names), [columnKey(gate), ms])
    },
    async hasLease(gate, since) {
      const [row] = await read<'holds' | 'uptime'>(leaseStatement(names), [columnKey(gate)])
      if (row?.holds === 'true') return true
      return since !== undefined && connection.outages.excuses(since, Number(row?.uptime))
    },
    close() {
      watchers.clear()
      listener?.close()
      connection.close()
      return (closing ??= end?.())
    },
  }
}
