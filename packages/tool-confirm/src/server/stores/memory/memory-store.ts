import type { AuditEvent } from '../../../protocol/wire.ts'
import { checkConditions, endsWait, type Facts, ruleEditOf } from '../change.ts'
import { checkOptions } from '../check-options.ts'
import type { GateStore, InboxQuery, StoredInboxPage, Wake } from '../contract.ts'
import { inDecisionLists } from '../listing.ts'
import { DAY_MS, SweepSchedule } from '../retention.ts'
import { RuleReader } from '../rule-reader.ts'
import type { Lists } from './lists.ts'
import { JOBS, Records } from './records.ts'
import { Ring } from './ring.ts'
import { Rules } from './rules.ts'
import { eventSize } from './sizes.ts'
import { StoppedRuns } from './stopped-runs.ts'

const MAX_EVENTS = 40_000
const MAX_CHARACTERS = 32_000_000

/** The options of `memoryStore`. */
export interface MemoryStoreOptions {
  retentionMs?: number
  /** How many characters of arguments it holds for calls that have not started: 64 million. */
  maxArgsLength?: number
}

/**
 * A store for one process. It keeps a session's allow rules, the newest 10,000 finished calls and the newest
 * 40,000 audit events for `retentionMs`, one day by default.
 */
export function memoryStore(options: MemoryStoreOptions = {}): GateStore {
  checkOptions('memoryStore', options, ['maxArgsLength'])
  const { retentionMs = DAY_MS, maxArgsLength = 64_000_000 } = options
  if (!(maxArgsLength > 0)) throw new TypeError('maxArgsLength must be a number above zero.')
  const records = new Records(retentionMs, maxArgsLength)
  const rules = new Rules()
  const ruleReader = new RuleReader((query) => rules.rules(query), retentionMs)
  // Nearly every call has one watcher, and a set for it would take three times the memory.
  const watchers = new Map<string, Wake[]>()
  // Without its mark, a stopped run's allows could be used again.
  const stoppedRuns = new StoppedRuns((run) => records.forgetAllows(run))
  const leases = new Map<string, number>()
  const events = new Ring<AuditEvent>(MAX_EVENTS, MAX_CHARACTERS)
  const sweeps = new SweepSchedule(retentionMs)
  const facts: Facts = {
    phase: (id) => records.get(id)?.phase,
    isStopped: (run) => stoppedRuns.has(run),
    revision: (user) => rules.revision(user),
    pending: (user) => records.waitingByUser.get(user).size,
  }

  function sweep(): void {
    const now = Date.now()
    if (!sweeps.take(now)) return
    records.expire(now)
    events.dropWhile(({ at }) => at + retentionMs <= now)
    stoppedRuns.expire(now)
    rules.expire(now, retentionMs)
    for (const [gate, until] of leases) if (until <= now) leases.delete(gate)
  }

  function pageIn(lists: Lists, query: InboxQuery): StoredInboxPage {
    sweep()
    const { page, ...more } = lists.read(query)
    return { approvals: page.map(({ id }) => records.get(id)!), ...more }
  }

  return {
    commit(change) {
      const { user, approval } = change
      sweep()
      const edit = ruleEditOf(change)
      const result = checkConditions(change, facts)
      if (result !== 'ok') return result
      if (approval) records.put(approval, change)
      if (edit) {
        rules.edit(user, edit)
        ruleReader.edited(user, edit)
      }
      for (const event of change.events ?? []) events.push(event, eventSize(event))
      if (approval && endsWait(change)) {
        for (const wake of watchers.get(approval.id) ?? []) wake(approval)
      }
      return 'ok'
    },
    get(user, id) {
      sweep()
      const record = records.get(id)
      return record?.user === user ? record : undefined
    },
    pending(user, dueBy = Infinity, filter = {}) {
      sweep()
      return records.pending(user, dueBy, filter)
    },
    rules(user, session, toolName, id) {
      sweep()
      return ruleReader.read({ user, session, toolName, id })
    },
    audit(user, limit, cursor) {
      sweep()
      const page: AuditEvent[] = []
      const start = Math.min(cursor ? Number.parseInt(cursor) : Infinity, events.end - 1)
      for (let number = start; number >= events.first; number--) {
        const event = events.at(number)
        if (event.user !== user) continue
        if (page.length === limit) return { events: page, next: `${number}` }
        page.push(event)
      }
      return { events: page }
    },
    inbox: (query) => pageIn(records.lists, query),
    decided: (query) => pageIn(records.lists, inDecisionLists(query)),
    allowed: (page) => pageIn(records.jobs, { ...page, roles: JOBS, exceptUser: '' }),
    byId: (id) => records.get(id),
    watch(_user, id, wake) {
      watchers.set(id, watchers.get(id)?.concat(wake) ?? [wake])
      return () => {
        const others = watchers.get(id)?.filter((other) => other !== wake)
        if (others?.length) watchers.set(id, others)
        else watchers.delete(id)
      }
    },
    stopRun: (run, extraMs = 0) => stoppedRuns.add(run, Date.now() + retentionMs + extraMs),
    isStopped: (run) => stoppedRuns.has(run),
    watchRun: (run, wake) => stoppedRuns.watch(run, wake),
    renewLease: (gate, ms) => void leases.set(gate, Date.now() + ms),
    hasLease: (gate) => (leases.get(gate) ?? 0) > Date.now(),
    close() {},
  }
}
