import type { AuditEvent } from '../../../protocol/wire.ts'
import { changesRules, endsWait, runsOf } from '../change.ts'
import { checkStored } from '../codec.ts'
import { checkConditions, type Facts } from '../conditions.ts'
import type { Change, GateStore, Wake } from '../contract.ts'
import { Listeners } from '../listeners.ts'
import { checkRetention, DAY_MS, SweepSchedule } from '../retention.ts'
import { Records } from './records.ts'
import { Ring } from './ring.ts'
import { eventSize } from './sizes.ts'
import { StoppedRuns } from './stopped-runs.ts'
import { UserRules } from './user-rules.ts'

const MAX_EVENTS = 40_000
const MAX_CHARACTERS = 32_000_000

/** The options of `memoryStore`. */
export interface MemoryStoreOptions {
  retentionMs?: number
  /** How many characters of arguments it holds for calls that have not started: 64 million. */
  maxArgsLength?: number
}

/**
 * A store for one process. It keeps session rules, the newest 10,000 finished calls and the newest
 * 40,000 audit events for `retentionMs`, one day by default.
 */
export function memoryStore(options: MemoryStoreOptions = {}): GateStore {
  const { retentionMs = DAY_MS, maxArgsLength = 64_000_000 } = options
  checkRetention(retentionMs)
  if (!(maxArgsLength > 0)) throw new TypeError('maxArgsLength must be a number above zero.')
  const records = new Records(retentionMs, maxArgsLength)
  const rulesOf = new Map<string, UserRules>()
  const watchers = new Listeners<Wake>()
  const stoppedRuns = new StoppedRuns()
  const leases = new Map<string, number>()
  const events = new Ring<AuditEvent>(MAX_EVENTS, MAX_CHARACTERS)
  const sweeps = new SweepSchedule(retentionMs)
  let revisions = 0

  function changeRules({ user, addRule, dropRules = [] }: Change): void {
    const rules = rulesOf.get(user) ?? new UserRules()
    for (const { id } of dropRules) rules.delete(id)
    if (addRule) rules.add(structuredClone(addRule))
    rules.revision = `${++revisions}`
    rulesOf.set(user, rules)
  }

  function sweep(): void {
    const now = Date.now()
    if (!sweeps.take(now)) return
    const cutOff = now - retentionMs
    records.expire(now)
    events.expire(now)
    stoppedRuns.expire(now)
    for (const [user, rules] of rulesOf) {
      const dropRules = rules
        .list()
        .filter(({ session, createdAt }) => session !== undefined && createdAt <= cutOff)
      if (dropRules.length > 0) changeRules({ user, dropRules })
      if (rules.isEmpty) rulesOf.delete(user)
    }
    for (const [gate, until] of leases) if (until <= now) leases.delete(gate)
  }

  function factsFor(change: Change): Facts {
    return {
      phase: () => records.get(change.approval?.id ?? '')?.phase ?? '',
      stopped: () => runsOf(change).filter((run) => stoppedRuns.has(run)).length,
      revision: () => rulesOf.get(change.user)?.revision ?? '',
      pending: () => records.waiting.count(change.user),
    }
  }

  return {
    commit(change) {
      const { approval, addRule } = change
      sweep()
      if (addRule) checkStored('rule', addRule.id, addRule)
      const result = checkConditions(change, factsFor(change))
      if (result !== 'ok') return result
      if (approval) records.put(approval)
      if (changesRules(change)) changeRules(change)
      for (const event of change.events ?? []) {
        events.push(event, eventSize(event), event.at + retentionMs)
      }
      if (approval && endsWait(change)) for (const wake of watchers.of(approval.id)) wake(approval)
      return 'ok'
    },
    get(user, id) {
      sweep()
      const record = records.get(id)
      return record?.user === user ? record : undefined
    },
    pending(user, dueBy = Infinity, filter = {}) {
      sweep()
      return records.waiting
        .list(user, filter)
        .filter(({ expiresAt = Infinity }) => expiresAt <= dueBy)
    },
    rules(user, session, toolName, id) {
      sweep()
      const rules = rulesOf.get(user)
      return { rules: rules?.list(session, toolName, id) ?? [], revision: rules?.revision ?? '' }
    },
    audit(user, limit, cursor) {
      sweep()
      const page: AuditEvent[] = []
      const start = Math.min(cursor ? Number.parseInt(cursor) : Infinity, events.end - 1)
      for (let number = start; number >= events.first; number--) {
        const event = events.at(number)
        if (event?.user !== user) continue
        if (page.length === limit) return { events: page, next: `${number}` }
        page.push(event)
      }
      return { events: page }
    },
    inbox(query) {
      sweep()
      return records.waiting.inbox(query)
    },
    watch(_user, id, wake) {
      watchers.add(id, wake)
      return () => void watchers.delete(id, wake)
    },
    stopRun: (run, extraMs = 0) => stoppedRuns.add(run, Date.now() + retentionMs + extraMs),
    isStopped: (run) => stoppedRuns.has(run),
    watchRun: (run, wake) => stoppedRuns.watch(run, wake),
    renewLease: (gate, ms) => void leases.set(gate, Date.now() + ms),
    hasLease: (gate) => (leases.get(gate) ?? 0) > Date.now(),
    close() {},
  }
}
