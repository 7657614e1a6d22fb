import { storeOn } from '../backend.ts'
import { checkOptions } from '../check-options.ts'
import type { CommitResult, GateStore } from '../contract.ts'
import { Recent } from '../recent.ts'
import { DAY_MS } from '../retention.ts'
import { UnderWay } from '../under-way.ts'
import { topicOf, type Watched } from '../watchers.ts'
import { commitCall } from './commit-call.ts'
import { COMMIT } from './commit-script.ts'
import { Connection, type RedisClient } from './connection.ts'
import { approvalKey, channelOf, stopKey } from './keys.ts'
import { openKeyspace } from './keyspace.ts'
import { listReads, mayBeListed, withLists } from './lists.ts'
import { listOldCalls } from './old-calls.ts'
import { redisReads } from './reads.ts'
import { EACH, script } from './script.ts'

/** The options of `redisStore`. A `client` stays the host's to connect and to close. */
export type RedisStoreOptions = ({ url: string } | { client: RedisClient }) & {
  /** Starts every key. Defaults to `tool-confirm`. */
  prefix?: string
  /** How long finished calls, a session's allow rules and audit events are kept: 30 days. */
  retentionMs?: number
}

const POLL_MS = 2000
const MAX_GATES = 1000

/** What `PTTL` says of a missing key. */
const NO_SUCH_KEY = -2

/** Sets a key for at least ARGV[1] milliseconds, and publishes ARGV[3] on channel ARGV[2] if given. */
const SET_MARK = script(`
local ttl = math.max(ARGV[1], redis.call('PTTL', KEYS[1]))
-- A first write that needs no room lets leases and Stop work at maxmemory.
redis.call('DEL', KEYS[1])
redis.call('SET', KEYS[1], '1', 'PX', string.format('%d', ttl))
if ARGV[2] then redis.pcall('PUBLISH', ARGV[2], ARGV[3]) end`)

/** For how many seconds the server that holds a key has been up, or nil if it does not say. */
const READ_UPTIME = script(`
local info = redis.pcall('INFO', 'server')
return type(info) == 'string' and tonumber(string.match(info, 'uptime_in_seconds:(%d+)'))`)

/** A store that several servers share, on Redis 6.2 or later, or on Redis Cluster. */
export function redisStore(options: RedisStoreOptions): GateStore {
  checkOptions('redisStore', options, ['url', 'client', 'prefix'])
  const { prefix = 'tool-confirm', retentionMs = 30 * DAY_MS } = options
  const source = ('client' in options && options.client) || ('url' in options && options.url)
  if (!source) throw new TypeError('redisStore needs a url or a client.')
  if (!/^[^{}]+$/.test(prefix)) throw new TypeError('prefix must be text without braces.')
  const connection = new Connection(source)
  const space = openKeyspace(connection, prefix, retentionMs)
  const { run, runFor } = space
  const lists = listReads(space)
  const leaseKey = (gate: string): string => `${prefix}:lease:${gate}`
  const read = async (key: string, ...command: string[]): Promise<unknown> =>
    (await run<unknown[]>(EACH, [key], command))[0]
  /** Until when each gate's lease is known to hold, so that a burst of answers asks once. */
  const leases = new Recent<number>(MAX_GATES)
  const scans = new UnderWay()
  const oldCallsListed = (): Promise<void> => scans.join('', () => listOldCalls(space, connection))

  async function isOver(key: Watched): Promise<boolean> {
    if ('scope' in key) return (await read(stopKey(space, key), 'EXISTS')) === 1
    return (await read(approvalKey(space, key.user, key.id), 'HGET', 'phase')) !== 'pending'
  }

  return storeOn(retentionMs, {
    ...redisReads(space),
    ...lists,
    byId: (id) => oldCallsListed().then(() => lists.byId(id)),
    allowed: (after, count) => oldCallsListed().then(() => lists.allowed(after, count)),
    commit(change, edit, deadline) {
      const commit = (): Promise<CommitResult> =>
        runFor(change.user, COMMIT, ...commitCall(space, change, edit), deadline)
      return mayBeListed(change) ? withLists(space, change, commit) : commit()
    },
    stopRun(key, keepMs) {
      const args = [`${Math.ceil(keepMs)}`, channelOf(space), topicOf(key)]
      return run(SET_MARK, [stopKey(space, key)], args)
    },
    isStopped: isOver,
    everyMs: POLL_MS,
    // A cluster node that is down holds up only the watches whose keys it has.
    areOver: (keys) => Promise.all(keys.map((key) => isOver(key).catch(() => false))),
    onWatching: (watchers) => connection.listen(channelOf(space), watchers),
    renewLease: (gate, ms) => run(SET_MARK, [leaseKey(gate)], [`${ms}`]),
    async hasLease(gate, since) {
      const now = performance.now()
      if (now < (leases.get(gate) ?? 0)) return true
      const msLeft = Number(await read(leaseKey(gate), 'PTTL'))
      // A flush can end a lease early.
      leases.set(gate, now + Math.min(msLeft, POLL_MS))
      if (msLeft !== NO_SUCH_KEY) return true
      if (since === undefined) return false
      const uptimeSeconds = await run<number | null>(READ_UPTIME, [leaseKey(gate)])
      return connection.outages.excuses(since, (uptimeSeconds ?? Infinity) * 1000)
    },
    close: () => connection.close(),
  })
}
