import { ruleEditOf } from '../change.ts'
import { checkOptions } from '../check-options.ts'
import type { CommitResult, GateStore } from '../contract.ts'
import { DAY_MS, SweepSchedule } from '../retention.ts'
import { RuleReader } from '../rule-reader.ts'
import { UnderWay } from '../under-way.ts'
import { Watchers } from '../watchers.ts'
import { readAllowed } from './allowed.ts'
import { Connection, deadlineIn } from './connection.ts'
import { Listener } from './listener.ts'
import { postgresLists } from './lists.ts'
import { FORMAT } from './migrations.ts'
import { columnKey, namesOf, type TableOptions } from './names.ts'
import { changePlan, stopPlan } from './plans.ts'
import { checkVersion, isRequestBound, openPool, type PostgresPool } from './pool.ts'
import { postgresReads, type Read } from './reads.ts'
import { STORE_OPTIONS } from './schema.ts'
import { leaseStatement, renewStatement, sweepStatement } from './statements.ts'
import { otherFormat, setUp } from './tables.ts'
import { WriteQueue } from './write-queue.ts'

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
  checkOptions('postgresStore', options, ['prefix', 'schema', ...STORE_OPTIONS])
  const { createTables = true, listen = true, pollMs = 1000, retentionMs = 30 * DAY_MS } = options
  checkVersion()
  for (const [name, value] of Object.entries({ createTables, listen })) {
    if (typeof value !== 'boolean') throw new TypeError(`${name} must be true or false.`)
  }
  if (!(pollMs >= 1 && pollMs <= MAX_POLL_MS)) {
    throw new TypeError(`pollMs must be a number of milliseconds from 1 to ${MAX_POLL_MS}.`)
  }
  const names = namesOf(options)
  const { pool, end } = poolFor(options)
  // A pool drops an idle connection that breaks, but ends the process if nobody hears of that.
  if (pool.listenerCount('error') === 0) pool.on('error', () => {})
  const connection = new Connection(pool)
  const sweeps = new SweepSchedule(retentionMs)
  const underWay = new UnderWay()
  const write: Connection['write'] = async (text, values, deadline) => {
    if (!isSetUp) await prepare()
    return connection.write(text, values, deadline)
  }
  const read: Read = async (text, values) => {
    if (!isSetUp) await prepare()
    return connection.read(text, values)
  }
  const { revision, findEnded, findStopped, ...reads } = postgresReads(read, names)
  const rules = new RuleReader({ revision, rules: reads.rules }, retentionMs)
  const queue = new WriteQueue(sendPlans)
  const poller = { everyMs: pollMs, findEnded, findStopped }
  const watchers: Watchers = new Watchers({
    ...poller,
    onWatching: () => listener?.start(),
    onIdle: () => listener?.rest(),
  })
  const listener = listen ? new Listener(pool, names.prefix, watchers) : undefined
  let isSetUp = false
  let closing: Promise<void> | undefined

  function watchersForCaller(): Watchers {
    return isRequestBound() ? new Watchers(poller) : watchers
  }

  async function once(key: string, work: () => Promise<unknown>): Promise<void> {
    await (isRequestBound() ? work() : underWay.join(key, work))
  }

  /** After a failure, the next use tries again. */
  async function prepare(): Promise<void> {
    await once('set-up', () => setUp(connection, names, createTables))
    isSetUp = true
  }

  async function sendPlans(
    user: string,
    plans: string[],
    deadline: number,
  ): Promise<CommitResult[]> {
    if (sweeps.take(Date.now())) {
      const more = await write(sweepStatement(names), [Date.now()], deadline)
      if (more.length > 0) sweeps.continueSoon()
    }
    const [row] = await write<'results'>(
      `CALL ${names.commit}($1, $2, $3, $4)`,
      (lockMs) => [FORMAT, columnKey(user), lockMs, `[${plans.join()}]`],
      deadline,
    )
    const { results } = row!
    if (results.startsWith('format ')) throw otherFormat(names, results.slice('format '.length))
    return results.split(',') as CommitResult[]
  }

  return {
    async commit(change, withinMs) {
      const edit = ruleEditOf(change)
      const plan = changePlan(change, edit, retentionMs)
      const result = await queue.write(change.user, plan, deadlineIn(withinMs))
      if (result !== 'ok') return result
      if (edit) rules.edited(change.user, edit)
      watchers.committed(change)
      return result
    },
    ...reads,
    ...postgresLists({ read, write }, names),
    rules: (user, session, toolName, id) => rules.read({ user, session, toolName, id }),
    allowed: (page) => readAllowed(read, names, page),
    watch: (user, id, wake) => watchersForCaller().watchApproval(user, id, wake),
    async stopRun(run, extraMs = 0) {
      await queue.write(run.user, stopPlan(run, Date.now() + retentionMs + extraMs), deadlineIn())
      watchers.stopped(run)
    },
    isStopped: async (run) => (await findStopped([run])).length > 0,
    watchRun: (run, wake) => watchersForCaller().watchRun(run, wake),
    // Calls that arrive together each ask for this. One that hangs must not hold up the next second's.
    renewLease: (gate, ms) =>
      once(`${gate} ${ms} ${Math.floor(Date.now() / 1000)}`, () =>
        write(renewStatement(names), [columnKey(gate), ms]),
      ),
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
