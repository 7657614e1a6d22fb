import { decode, FORMAT, storageKey, newerFormat } from '../codec.ts'
import { checkRetention, DAY_MS } from '../retention.ts'
import type { CommitResult, GateStore } from '../contract.ts'
import { type Watcher, Watchers } from '../watchers.ts'
import { commitCall } from './commit-call.ts'
import { Connection, type RedisClient } from './connection.ts'
import { userKeys } from './keys.ts'
import * as scripts from './scripts.ts'

const POLL_MS = 2000

/** The options of `redisStore`. A `client` stays the host's to connect and to close. */
export type RedisStoreOptions = ({ url: string } | { client: RedisClient }) & {
  /** Starts every key. Defaults to `tool-confirm`. */
  prefix?: string
  /** How long finished calls, session rules and audit events are kept. Defaults to 30 days. */
  retentionMs?: number
}

function toMap(flat: string[]): Map<string, string> {
  const map = new Map<string, string>()
  for (let index = 0; index < flat.length; index += 2) map.set(flat[index]!, flat[index + 1]!)
  return map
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
  const watchers = new Watchers(POLL_MS, findEnded)
  let formatChecked = false

  async function run<Reply>(
    script: scripts.Script,
    keys: string[],
    ...args: string[]
  ): Promise<Reply> {
    if (!formatChecked) {
      const key = `${prefix}:format`
      const format = await connection.run<string>(scripts.CLAIM_FORMAT, [key], `${FORMAT}`)
      if (format !== `${FORMAT}`) throw newerFormat(`The Redis data under ${prefix}`, format)
      formatChecked = true
    }
    return connection.run(script, keys, ...args)
  }

  async function findEnded(all: Watcher[]): Promise<Watcher[]> {
    const byUser = new Map<string, Watcher[]>()
    for (const watcher of all) {
      const own = byUser.get(watcher.user)
      if (own) own.push(watcher)
      else byUser.set(watcher.user, [watcher])
    }
    const checks = [...byUser].map(async ([user, own]) => {
      const names = userKeys(prefix, user)
      const keys = own.map(({ id }) => names.approval(id))
      const phases = await run<string[]>(scripts.READ_FIELD, keys, 'phase')
      return own.filter((_, index) => phases[index] !== 'pending')
    })
    return (await Promise.all(checks)).flat()
  }

  return {
    async commit(change) {
      const { keys, args } = commitCall(change, userKeys(prefix, change.user), channel, retentionMs)
      const result = await run<CommitResult>(scripts.COMMIT, keys, ...args)
      if (result === 'ok') watchers.committed(change)
      return result
    },
    async get(user, id) {
      const key = userKeys(prefix, user).approval(id)
      const [data] = await run<string[]>(scripts.READ_FIELD, [key], 'data')
      return data ? decode('approval', id, data) : undefined
    },
    async pending(user, dueBy) {
      const names = userKeys(prefix, user)
      const ids = await run<string[]>(scripts.READ_MEMBERS, [names.pending], `${dueBy ?? '+inf'}`)
      if (ids.length === 0) return []
      const keys = ids.map((id) => names.approval(id))
      return (await run<string[][]>(scripts.READ_HASHES, keys))
        .map((flat, index) => ({ id: ids[index]!, hash: toMap(flat) }))
        .filter(({ hash }) => hash.get('phase') === 'pending')
        .sort((a, b) => Number(a.hash.get('order')) - Number(b.hash.get('order')))
        .map(({ id, hash }) => decode('approval', id, hash.get('data')))
    },
    async rules(user, session) {
      const names = userKeys(prefix, user)
      const sessions =
        session === undefined
          ? await run<string[]>(scripts.READ_MEMBERS, [names.sessions], '+inf')
          : [storageKey(session)]
      const keys = [names.rules, ...sessions.map((key) => names.sessionRules(key))]
      const fields = toMap((await run<string[][]>(scripts.READ_HASHES, keys)).flat())
      const revision = fields.get('revision') ?? ''
      fields.delete('revision')
      const rules = [...fields].map(([id, data]) => decode('rule', id, data))
      return { revision, rules: rules.sort((a, b) => a.createdAt - b.createdAt) }
    },
    async audit(user, limit, cursor = '+') {
      type Entry = [id: string, fields: string[]]
      const keys = [userKeys(prefix, user).audit]
      const entries = await run<Entry[]>(scripts.READ_AUDIT, keys, cursor, `${limit + 1}`)
      const next = entries.length > limit ? entries.pop() : undefined
      const events = entries.map(([id, fields]) => decode('audit event', id, fields[1]))
      return next ? { events, next: next[0] } : { events }
    },
    watch(user, id, wake) {
      connection.listen(
        channel,
        (decided) => watchers.wake(decided),
        () => void watchers.poll(),
      )
      return watchers.add({ user, id, wake })
    },
    async renewLease(gate, ms) {
      await run(scripts.RENEW_LEASE, [`${prefix}:lease:${gate}`], `${ms}`)
    },
    hasLease: async (gate) => (await run(scripts.HAS_LEASE, [`${prefix}:lease:${gate}`])) === 1,
    close() {
      watchers.clear()
      connection.close()
    },
  }
}
