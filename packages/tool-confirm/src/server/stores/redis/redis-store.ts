import { beginsWait, endsWait } from '../change.ts'
import { FORMAT, newerFormat } from '../codec.ts'
import type { CommitResult, GateStore } from '../contract.ts'
import { checkRetention, DAY_MS } from '../retention.ts'
import { stopTopic, Watchers } from '../watchers.ts'
import { commitCall, timeToLive } from './commit-call.ts'
import { COMMIT } from './commit-script.ts'
import { Connection, type RedisClient } from './connection.ts'
import { Inboxes } from './inboxes.ts'
import { type UserKeys, userKeys } from './keys.ts'
import { redisPoller } from './poller.ts'
import { UserReads } from './reads.ts'
import type { Script } from './script.ts'
import { CLAIM_FORMAT, READ_MARKS, READ_UPTIME, SET_MARK } from './scripts.ts'

/** The options of `redisStore`. A `client` stays the host's to connect and to close. */
export type RedisStoreOptions = ({ url: string } | { client: RedisClient }) & {
  /** Starts every key. Defaults to `tool-confirm`. */
  prefix?: string
  /** How long finished calls, session rules and audit events are kept. Defaults to 30 days. */
  retentionMs?: number
}

/** A store that several servers share, on Redis 6.2 or later, or on Redis Cluster. */
export function redisStore(options: RedisStoreOptions): GateStore {
  const { prefix = 'tool-confirm', retentionMs = 30 * DAY_MS } = options
  const source = ('client' in options && options.client) || ('url' in options && options.url)
  if (!source) throw new TypeError('redisStore needs a url or a client.')
  if (!/^[^{}]+$/.test(prefix)) throw new TypeError('prefix must be text without braces.')
  checkRetention(retentionMs)
  const connection = new Connection(source)
  const channel = `${prefix}:decided`
  const watchers = new Watchers({ ...redisPoller(runScript, prefix), onWatching: listen })
  const inboxes = new Inboxes(runScript, prefix, (user, id) => readsOf(user).approval(id))
  let formatChecked = false

  async function runScript<Reply>(
    script: Script,
    keys: string[],
    args?: string[],
    withinMs?: number,
  ): Promise<Reply> {
    if (!formatChecked) {
      const format = await connection.run(CLAIM_FORMAT, [`${prefix}:format`], [`${FORMAT}`])
      if (format !== `${FORMAT}`) throw newerFormat(`The Redis data under ${prefix}`, format)
      formatChecked = true
    }
    return connection.run(script, keys, args, withinMs)
  }

  function keysOf(user: string): UserKeys {
    return userKeys(prefix, user)
  }

  function readsOf(user: string): UserReads {
    return new UserReads(runScript, keysOf(user))
  }

  function leaseKey(gate: string): string {
    return `${prefix}:lease:${gate}`
  }

  async function exists(key: string): Promise<boolean> {
    const [found] = await runScript<number[]>(READ_MARKS, [key])
    return found === 1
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
      const listed = approval?.approvers && beginsWait(change)
      if (listed) await inboxes.add(approval, timeToLive(approval, retentionMs))
      const { keys, args } = commitCall(change, keysOf(user), channel, retentionMs)
      const result = await runScript<CommitResult>(COMMIT, keys, args, withinMs)
      if (result === 'ok') {
        watchers.committed(change)
        if (approval?.approvers && endsWait(change))
          void inboxes.remove(approval, approval.approvers)
      } else if (listed && result !== 'conflict') {
        await inboxes.remove(approval, approval.approvers)
      }
      return result
    },
    get: (user, id) => readsOf(user).approval(id),
    pending: (user, dueBy, filter = {}) => readsOf(user).pending(dueBy, filter),
    rules: (user, session, toolName) =>
      readsOf(user).rules({ session, toolName }, retentionMs),
    audit: (user, limit, cursor) => readsOf(user).audit(limit, cursor),
    inbox: (query) => inboxes.read(query),
    watch: (user, id, wake) => watchers.watchApproval(user, id, wake),
    async stopRun(run, extraMs = 0) {
      const key = keysOf(run.user).stopped(run)
      await runScript(
        SET_MARK,
        [key],
        [`${Math.ceil(retentionMs + extraMs)}`, channel, stopTopic(run)],
      )
      watchers.stopped(run)
    },
    isStopped: (run) => exists(keysOf(run.user).stopped(run)),
    watchRun: (run, wake) => watchers.watchRun(run, wake),
    async renewLease(gate, ms) {
      await runScript(SET_MARK, [leaseKey(gate)], [`${ms}`])
    },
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
