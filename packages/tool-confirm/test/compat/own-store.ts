import type { AuditEvent, GateStore, Rule, RunKey } from 'tool-confirm/server'

type Change = Parameters<GateStore['commit']>[0]
type Stored = NonNullable<Change['approval']>

/** All that the store holds, as JSON. */
export interface Data {
  approvals: Record<string, Stored>
  rules: Rule[]
  revision: number
  events: AuditEvent[]
}

const nameOf = ({ user, session, scope }: RunKey): string => JSON.stringify([user, session, scope])
const copy = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value))

/** A `GateStore` as a user could write it from the manual of 0.2.0. It must go on working as it stands. */
export function ownStore(
  data: Data = { approvals: {}, rules: [], revision: 0, events: [] },
): GateStore & { data: Data } {
  const watchers = new Map<string, () => void>()
  const stopped = new Set<string>()
  const runWatchers = new Map<() => void, string>()
  const leases = new Map<string, number>()
  const pending = (user: string, dueBy = Infinity): Stored[] =>
    Object.values(data.approvals).filter(
      (one) => one.user === user && one.phase === 'pending' && (one.expiresAt ?? Infinity) <= dueBy,
    )

  function wakeStopped(): void {
    for (const [wake, name] of runWatchers)
      if (stopped.has(name) && runWatchers.delete(wake)) wake()
  }

  return {
    data,
    commit(change) {
      const { user, approval, from, unlessStopped = [], revision, maxPending } = change
      const { events = [], addRule, dropRules = [] } = change
      if (approval && data.approvals[approval.id]?.phase !== from) return 'conflict'
      if (approval && unlessStopped.some((scope) => stopped.has(nameOf({ ...approval, scope }))))
        return 'conflict'
      if (revision !== undefined && revision !== String(data.revision)) return 'rules-changed'
      if (pending(user).length >= (maxPending ?? Infinity)) return 'full'
      if (approval) data.approvals[approval.id] = copy(approval)
      if (addRule || dropRules.length > 0) {
        const dropped = [addRule, ...dropRules].map((rule) => rule?.id)
        data.rules = data.rules.filter((rule) => rule.user !== user || !dropped.includes(rule.id))
        if (addRule) data.rules.push(copy(addRule))
        data.revision += 1
      }
      data.events.push(...copy(events))
      if (approval && approval.phase !== 'pending') watchers.get(approval.id)?.()
      return 'ok'
    },
    get: (user, id) => (data.approvals[id]?.user === user ? copy(data.approvals[id]) : undefined),
    pending: (user, dueBy) => copy(pending(user, dueBy)),
    rules: (user, session) => ({
      rules: data.rules.filter(
        (rule) => rule.user === user && (!session || (rule.session ?? session) === session),
      ),
      revision: String(data.revision),
    }),
    audit(user, limit, cursor) {
      const events = data.events.filter((event) => event.user === user)
      const end = cursor ? Number(cursor) : events.length
      const start = Math.max(0, end - limit)
      return { events: events.slice(start, end).reverse(), next: start ? String(start) : undefined }
    },
    watch(_user, id, wake) {
      watchers.set(id, wake)
      return () => void watchers.delete(id)
    },
    renewLease: (gate, ms) => void leases.set(gate, Date.now() + ms),
    hasLease: (gate) => (leases.get(gate) ?? 0) > Date.now(),
    stopRun(run) {
      stopped.add(nameOf(run))
      wakeStopped()
    },
    isStopped: (run) => stopped.has(nameOf(run)),
    watchRun(run, wake) {
      runWatchers.set(wake, nameOf(run))
      queueMicrotask(wakeStopped)
      return () => void runWatchers.delete(wake)
    },
    inbox({ roles, exceptUser, limit, cursor = '0' }) {
      const all = Object.values(data.approvals)
      const found = all
        .slice(Number(cursor))
        .filter(({ phase, user }) => phase === 'pending' && user !== exceptUser)
        .filter(({ approvers = [] }) => approvers.some((role) => roles.includes(role)))
      const next = found[limit] && String(all.indexOf(found[limit]))
      return { approvals: copy(found.slice(0, limit)), next }
    },
    close() {},
  }
}
