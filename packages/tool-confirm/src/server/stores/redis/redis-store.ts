import { awaitsJob, isDeferred } from '../allowed-order.ts'
import { ruleEditOf } from '../change.ts'
import { checkOptions } from '../check-options.ts'
import type { CommitResult, GateStore } from '../contract.ts'
import { inDecisionLists } from '../listing.ts'
import { DAY_MS } from '../retention.ts'
import { RuleReader } from '../rule-reader.ts'
import { stopTopic, Watchers } from '../watchers.ts'
import { AllowedCalls } from './allowed.ts'
import { commitCall, timeToLive } from './commit-call.ts'
import { COMMIT } from './commit-script.ts'
import { Connection, type RedisClient } from './connection.ts'
import { Inboxes } from './inboxes.ts'
import { Keyspace } from './keyspace.ts'
import { scanOldCalls } from './migrations.ts'
import { redisPoller } from './poller.ts'
import { redisReads } from './reads.ts'
import { READ_MARKS, READ_UPTIME, SET_MARK } from './scripts.ts'

/** The options of `redisStore`. A `client` stays the host's to connect and to close. */
export type RedisStoreOptions = ({ url: string } | { client: RedisClient }) & {
  /** Starts every key. Defaults to `tool-confirm`. */
  prefix?: string
  /** How long finished calls, a session's allow rules and audit events are kept: 30 days. */
  retentionMs?: number
}

/** A store that several servers share, on Redis 6.2 or later, or on Redis Cluster. */
export function redisStore(options: RedisStoreOptions): GateStore {
  checkOptions('redisStore', options, ['url', 'client', 'prefix'])
  const { prefix = 'tool-confirm', retentionMs = 30 * DAY_MS } = options
  const source = ('client' in options && options.client) || ('url' in options && options.url)
  if (!source) throw new TypeError('redisStore needs a url or a client.')
  if (!/^[^{}]+$/.test(prefix)) throw new TypeError('prefix must be text without braces.')
  const connection = new Connection(source)
  const channel = `${prefix}:decided`
  const keyspace = new Keyspace(connection, prefix, retentionMs)
  const runScript = keyspace.run
  const reads = redisReads(keyspace)
  const revision = async (user: string): Promise<string> =>
    (await reads.rules({ user, id: '' })).revision
  const rules = new RuleReader({ revision, rules: reads.rules }, retentionMs)
  const watchers = new Watchers({ ...redisPoller(runScript, prefix), onWatching: listen })
  const inboxes = new Inboxes(runScript, prefix, async (user, id) => reads.get(user, id))
  const allowed = new AllowedCalls(runScript, prefix, reads.get)
  const leaseKey = (gate: string): string => `${prefix}:lease:${gate}`
  let areOldCallsListed = false

  async function exists(key: string): Promise<boolean> {
    return (await runScript<number[]>(READ_MARKS, [key]))[0] === 1
  }

  async function listOldCalls(): Promise<void> {
    if (areOldCallsListed) return
    await scanOldCalls(runScript, prefix, async (record) => {
      const ttl = timeToLive(record, retentionMs)
      if (record.approvers) await inboxes.noteAsker(record, ttl)
      if (awaitsJob(record)) await allowed.add(record, ttl!)
    })
    areOldCallsListed = true
  }

  function listen(): void {
    connection.listen(
      channel,
      (topic) => watchers.heard(topic),
      () => void watchers.poll(),
    )
  }

  return {
    async commit(change, withinMs) {
      const { user, approval } = change
      const edit = ruleEditOf(change)
      const ttl = approval?.approvers && timeToLive(approval, retentionMs)
      if (approval?.approvers) await inboxes.before(change, ttl)
      if (approval && awaitsJob(approval)) {
        await allowed.add(approval, timeToLive(approval, retentionMs)!, withinMs)
      }
      const names = keyspace.keysOf(user)
      const { keys, args } = commitCall(change, edit, names, { channel, retentionMs })
      const result = await keyspace.runFor<CommitResult>(names, COMMIT, keys, args, withinMs)
      if (result === 'ok') {
        if (edit) rules.edited(user, edit)
        watchers.committed(change)
        if (change.from === 'allowed' && isDeferred(approval!)) void allowed.remove(approval!)
      }
      if (approval?.approvers) void inboxes.after(change, result, ttl)
      return result
    },
    ...reads,
    rules: (user, session, toolName, id) => rules.read({ user, session, toolName, id }),
    inbox: (query) => inboxes.read(query),
    decided: (query) => inboxes.read(inDecisionLists(query)),
    byId: (id) => listOldCalls().then(() => inboxes.byId(id)),
    allowed: ({ limit, cursor }) => listOldCalls().then(() => allowed.read(limit, cursor)),
    watch: (user, id, wake) => watchers.watchApproval(user, id, wake),
    async stopRun(run, extraMs = 0) {
      const key = keyspace.keysOf(run.user).stopped(run)
      await runScript(
        SET_MARK,
        [key],
        [`${Math.ceil(retentionMs + extraMs)}`, channel, stopTopic(run)],
      )
      watchers.stopped(run)
    },
    isStopped: (run) => exists(keyspace.keysOf(run.user).stopped(run)),
    watchRun: (run, wake) => watchers.watchRun(run, wake),
    renewLease: (gate, ms) => runScript(SET_MARK, [leaseKey(gate)], [`${ms}`]),
    async hasLease(gate, since) {
      if (await exists(leaseKey(gate))) return true
      if (since === undefined) return false
      const uptimeSeconds = await runScript<number | null>(READ_UPTIME, [leaseKey(gate)])
      return connection.outages.excuses(since, (uptimeSeconds ?? Infinity) * 1000)
    },
    close() {
      watchers.clear()
      connection.close()
    },
  }
}
