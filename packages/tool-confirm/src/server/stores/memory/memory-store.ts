import type { Rule } from '../../../core/types.ts'
import type { AuditEvent } from '../../../core/protocol/wire.ts'
import { checkStored } from '../codec.ts'
import { checkRetention, DAY_MS } from '../retention.ts'
import { Ring } from './ring.ts'
import type { Change, GateStore, RuleSet, StoredApproval, Wake } from '../contract.ts'

const MAX_CLOSED = 10_000
const MAX_EVENTS = 40_000
const MAX_CHARACTERS = 32_000_000
const SWEEP_MS = 60_000
const NO_RULES: RuleSet = { rules: [], revision: '' }

function sizeOf({ result, verdict }: StoredApproval): number {
  return (result?.length ?? 0) + (verdict?.edit?.json.length ?? 0) + (verdict?.reason?.length ?? 0)
}

/**
 * A store for one process. It keeps session rules, the newest 10,000 finished calls and the newest
 * 40,000 audit events for `retentionMs`, one day by default.
 */
export function memoryStore({ retentionMs = DAY_MS }: { retentionMs?: number } = {}): GateStore {
  checkRetention(retentionMs)
  const approvals = new Map<string, StoredApproval>()
  const pendingOf = new Map<string, Set<StoredApproval>>()
  const rulesOf = new Map<string, RuleSet>()
  /** When each allow that has no deadline was given. */
  const allowedAt = new WeakMap<StoredApproval, number>()
  const watchers = new Map<string, Wake>()
  const leases = new Map<string, number>()
  const closed = new Ring<string>(MAX_CLOSED, MAX_CHARACTERS, (id) => approvals.delete(id))
  const events = new Ring<AuditEvent>(MAX_EVENTS, MAX_CHARACTERS)
  let revisions = 0
  let sweptAt = Date.now()

  function forget(record: StoredApproval): void {
    const pending = pendingOf.get(record.user)
    if (pending?.delete(record) && pending.size === 0) pendingOf.delete(record.user)
  }

  function setRules(user: string, rules: Rule[]): void {
    rulesOf.set(user, { rules, revision: `${++revisions}` })
  }

  /** Runs on use and not on a timer, so that an idle store holds nothing open. */
  function sweep(): void {
    const now = Date.now()
    if (now - sweptAt < Math.min(retentionMs, SWEEP_MS)) return
    sweptAt = now
    const cutOff = now - retentionMs
    closed.expire(now)
    events.expire(now)
    for (const record of approvals.values()) {
      if ((record.expiresAt ?? allowedAt.get(record) ?? Infinity) > cutOff) continue
      approvals.delete(record.id)
      forget(record)
    }
    for (const [user, { rules }] of rulesOf) {
      const kept = rules.filter((rule) => rule.session === undefined || rule.createdAt > cutOff)
      if (kept.length === 0) rulesOf.delete(user)
      else if (kept.length < rules.length) setRules(user, kept)
    }
    for (const [gate, until] of leases) if (until <= now) leases.delete(gate)
  }

  function putApproval(record: StoredApproval, old: StoredApproval | undefined): void {
    approvals.set(record.id, record)
    if (old?.phase === 'pending') forget(old)
    if (record.phase === 'pending') {
      pendingOf.set(record.user, (pendingOf.get(record.user) ?? new Set()).add(record))
    }
    if (record.phase === 'allowed' && !record.expiresAt) allowedAt.set(record, Date.now())
    if (record.phase === 'closed') closed.push(record.id, sizeOf(record), Date.now() + retentionMs)
  }

  function changeRules({ user, addRule, dropRules = [] }: Change): void {
    const dropped = new Set([addRule?.id, ...dropRules.map(({ id }) => id)])
    const kept = (rulesOf.get(user)?.rules ?? []).filter(({ id }) => !dropped.has(id))
    setRules(user, addRule ? [...kept, structuredClone(addRule)] : kept)
  }

  return {
    commit(change) {
      const { user, approval, from, revision, maxPending = Infinity, addRule } = change
      sweep()
      if (addRule) checkStored('rule', addRule.id, addRule)
      const old = approval && approvals.get(approval.id)
      if (approval && old?.phase !== from) return 'conflict'
      if (revision !== undefined && revision !== (rulesOf.get(user) ?? NO_RULES).revision) {
        return 'rules-changed'
      }
      if ((pendingOf.get(user)?.size ?? 0) >= maxPending) return 'full'
      if (approval) putApproval(approval, old)
      if (addRule || change.dropRules?.length) changeRules(change)
      for (const event of change.events ?? []) {
        events.push(event, event.reason?.length ?? 0, event.at + retentionMs)
      }
      if (approval && from === 'pending') watchers.get(approval.id)?.(approval)
      return 'ok'
    },
    get(user, id) {
      sweep()
      const record = approvals.get(id)
      return record?.user === user ? record : undefined
    },
    pending(user, dueBy) {
      sweep()
      return [...(pendingOf.get(user) ?? [])].filter(
        ({ expiresAt = Infinity }) => dueBy === undefined || expiresAt <= dueBy,
      )
    },
    rules(user, session) {
      sweep()
      const all = rulesOf.get(user) ?? NO_RULES
      if (session === undefined || all === NO_RULES) return all
      return { ...all, rules: all.rules.filter((rule) => (rule.session ?? session) === session) }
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
    watch(_user, id, wake) {
      watchers.set(id, wake)
      return () => void watchers.delete(id)
    },
    renewLease: (gate, ms) => void leases.set(gate, Date.now() + ms),
    hasLease: (gate) => (leases.get(gate) ?? 0) > Date.now(),
    close() {},
  }
}
