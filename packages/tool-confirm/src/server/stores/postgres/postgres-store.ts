import { storeOn } from '../backend.ts'
import { checkOptions } from '../check-options.ts'
import type { CommitResult, GateStore } from '../contract.ts'
import { DAY_MS, SweepSchedule } from '../retention.ts'
import { UnderWay } from '../under-way.ts'
import { connectTo, type Statements } from './connection.ts'
import { listenOn } from './listener.ts'
import { FORMAT } from './migrations.ts'
import { columnKey, namesOf, type TableOptions } from './names.ts'
import { changePlan, stopPlan } from './plans.ts'
import { isRequestBound, poolFor, type PostgresPool } from './pool.ts'
import { postgresReads } from './reads.ts'
import { OPTIONS } from './schema.ts'
import { leaseStatement, renewStatement, sweepStatement } from './statements.ts'
import { otherFormat, setUp } from './tables.ts'
import { writeQueue } from './write-queue.ts'

/** The options of `postgresStore`. A `pool` stays the host's to close. */
export type PostgresStoreOptions = ({ url: string } | { pool: PostgresPool }) &
  TableOptions & {
    /** `false` leaves the tables to your own migrations. See `postgresSchema`. */
    createTables?: boolean
    /** `false` opens no connection for LISTEN, which is of no use behind a transaction-mode pooler. */
    listen?: boolean
    /** How often waiting calls are looked up, in case no NOTIFY comes. Defaults to 1,000. */
    pollMs?: number
    /** How long finished calls, a session's allow rules and audit events are kept: 30 days. */
    retentionMs?: number
  }

const MAX_POLL_MS = 3_600_000

/**
 * A store that several servers share, on PostgreSQL. It connects, and makes its tables, on first use.
 *
 * @example
 * createGate({ store: postgresStore({ url: process.env.DATABASE_URL! }) })
 */
export function postgresStore(options: PostgresStoreOptions): GateStore {
  checkOptions('postgresStore', options, OPTIONS)
  const { createTables = true, listen = true, pollMs = 1000, retentionMs = 30 * DAY_MS } = options
  for (const [name, value] of Object.entries({ createTables, listen })) {
    if (typeof value !== 'boolean') throw new TypeError(`${name} must be true or false.`)
  }
  if (!(pollMs >= 1 && pollMs <= MAX_POLL_MS)) {
    throw new TypeError(`pollMs must be a number of milliseconds from 1 to ${MAX_POLL_MS}.`)
  }
  const names = namesOf(options)
  const pool = poolFor(options)
  // A pool drops an idle connection that breaks, but ends the process if nobody hears of that.
  if (pool.listenerCount('error') === 0) pool.on('error', () => {})
  const isOwnPool = !('pool' in options && options.pool)
  const connection = connectTo(pool)
  const listener = listen && !isRequestBound() ? listenOn(pool, names.prefix) : undefined
  const sweeps = new SweepSchedule(retentionMs)
  const underWay = new UnderWay()
  let isSetUp = false
  let closing: Promise<void> | undefined

  async function once(key: string, work: () => Promise<unknown>): Promise<void> {
    await (isRequestBound() ? work() : underWay.join(key, work))
  }

  /** The connection, once the tables are there. After a failure, the next use tries again. */
  async function ready(): Promise<Statements> {
    if (!isSetUp) await once('set-up', () => setUp(connection, names, createTables))
    isSetUp = true
    return connection
  }

  const read: Statements['read'] = async (...statement) => (await ready()).read(...statement)
  const write: Statements['write'] = async (...statement) => (await ready()).write(...statement)
  const reads = postgresReads({ read, write }, names)

  const writePlan = writeQueue(async (user, plans, deadline) => {
    if (sweeps.take(Date.now())) {
      const more = await write(sweepStatement(names), [Date.now()], deadline)
      if (more.length > 0) sweeps.continueSoon()
    }
    const [row] = await write<{ results: string }>(
      `CALL ${names.commit}($1, $2, $3, $4)`,
      (lockMs) => [FORMAT, columnKey(user), lockMs, `[${plans.join()}]`],
      deadline,
    )
    const { results } = row!
    if (results.startsWith('format ')) throw otherFormat(names, results.slice('format '.length))
    return results.split(',') as CommitResult[]
  })

  return storeOn(retentionMs, {
    ...reads,
    ...listener,
    everyMs: pollMs,
    isRequestBound: isRequestBound(),
    commit: (change, edit, deadline) =>
      writePlan(change.user, changePlan(change, edit, retentionMs), deadline),
    stopRun: (run, keepMs) => writePlan(run.user, stopPlan(run, Date.now() + keepMs)),
    isStopped: async (run) => (await reads.areOver([run]))[0]!,
    // Calls that arrive together each ask for this. One that hangs must not hold up the next second's.
    renewLease: (gate, ms) =>
      once(`${gate} ${ms} ${Math.floor(Date.now() / 1000)}`, () =>
        write(renewStatement(names), [columnKey(gate), ms]),
      ),
    async hasLease(gate, since) {
      type Lease = { holds: string; uptime: string }
      const [row] = await read<Lease>(leaseStatement(names), [columnKey(gate)])
      if (row?.holds === 'true') return true
      return since !== undefined && connection.outages.excuses(since, Number(row?.uptime))
    },
    close() {
      listener?.close()
      connection.close()
      if (isOwnPool) return (closing ??= pool.end())
    },
  })
}
