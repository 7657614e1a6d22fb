import type { InboxQuery, StoredApproval, StoredInboxPage } from '../contract.ts'
import { firstEntries, type InboxEntry, nextRank, pageOf } from '../inbox-order.ts'
import { createdAtIn, inboxesOf, positionOf, rankIn } from '../inbox-order.ts'
import { inboxKey } from './keys.ts'
import { type RunScript, script } from './script.ts'
import { pairsOf } from './scripts.ts'

/** An entry with no record is left alone for this long, since the record may be on its way. */
const ARRIVAL_MS = 3_600_000

/** Adds member ARGV[2] at rank ARGV[1], and keeps the inbox for at least ARGV[3] ms, or for ever. */
const ADD = script(`
local ttl = redis.call('PTTL', KEYS[1])
redis.call('ZADD', KEYS[1], ARGV[1], ARGV[2])
if not ARGV[3] then
  redis.call('PERSIST', KEYS[1])
elseif ttl ~= -1 and ttl < tonumber(ARGV[3]) then
  redis.call('PEXPIRE', KEYS[1], ARGV[3])
end`)

const REMOVE = script(`redis.call('ZREM', KEYS[1], ARGV[1])`)

/** The members of rank ARGV[1], and the next ARGV[2], with their ranks. */
const READ = script(`return {
  redis.call('ZRANGEBYSCORE', KEYS[1], ARGV[1], ARGV[1], 'WITHSCORES'),
  redis.call('ZRANGEBYSCORE', KEYS[1], '(' .. ARGV[1], '+inf', 'WITHSCORES', 'LIMIT', 0, ARGV[2]),
}`)

type Call = Pick<InboxEntry, 'user' | 'id'>
type ReadApproval = (user: string, id: string) => Promise<StoredApproval | undefined>

function memberOf({ user, id }: Call): string {
  return JSON.stringify([id, user])
}

/**
 * The calls that wait for each role. On Redis Cluster no script reaches both an inbox and a record.
 * So an entry is written before its record and removed after it, and a read believes the record.
 */
export class Inboxes {
  readonly #run: RunScript
  readonly #prefix: string
  readonly #readApproval: ReadApproval

  constructor(run: RunScript, prefix: string, readApproval: ReadApproval) {
    this.#run = run
    this.#prefix = prefix
    this.#readApproval = readApproval
  }

  async add(approval: StoredApproval, ttl: string | undefined): Promise<void> {
    const args = [`${nextRank(approval)}`, memberOf(approval), ...(ttl ? [ttl] : [])]
    await Promise.all(this.#keys(inboxesOf(approval)).map((key) => this.#run(ADD, [key], args)))
  }

  /** Never rejects: an entry that stays behind is removed by the next read that meets it. */
  async remove(call: Call, roles: string[] | undefined): Promise<void> {
    const args = [memberOf(call)]
    await Promise.allSettled(this.#keys(roles).map((key) => this.#run(REMOVE, [key], args)))
  }

  async read({ roles, exceptUser, limit, cursor = '' }: InboxQuery): Promise<StoredInboxPage> {
    const found: { position: string; approval: StoredApproval }[] = []
    let after: string | undefined = cursor
    while (after !== undefined && found.length <= limit) {
      const entries = await this.#entriesAfter(roles, after, limit + 1)
      const others = entries.filter(({ user }) => user !== exceptUser)
      const approvals = await Promise.all(others.map((entry) => this.#ifPending(entry, roles)))
      for (const [index, approval] of approvals.entries()) {
        if (approval) found.push({ position: others[index]!.position, approval })
      }
      after = entries[limit]?.position
    }
    const { page, ...more } = pageOf(found, limit)
    return { approvals: page.map(({ approval }) => approval), ...more }
  }

  #keys(roles: string[] | undefined): string[] {
    return [...new Set(roles)].map((role) => inboxKey(this.#prefix, role))
  }

  async #entriesAfter(roles: string[], after: string, count: number): Promise<InboxEntry[]> {
    const args = [`${rankIn(after)}`, `${count}`]
    const reads = this.#keys(roles).map((key) => this.#run<string[][]>(READ, [key], args))
    const entries = pairsOf((await Promise.all(reads)).flat(2)).map(([member, rank]) => {
      const [id, user] = JSON.parse(member) as [string, string]
      return { position: positionOf(Number(rank), id), user, id }
    })
    return firstEntries(
      entries.filter(({ position }) => position > after),
      count,
    )
  }

  async #ifPending(entry: InboxEntry, roles: string[]): Promise<StoredApproval | undefined> {
    const approval = await this.#readApproval(entry.user, entry.id)
    if (approval?.phase === 'pending') {
      return inboxesOf(approval).some((role) => roles.includes(role)) ? approval : undefined
    }
    const mayArrive = !approval && Date.now() - createdAtIn(entry.position) < ARRIVAL_MS
    if (!mayArrive) await this.remove(entry, roles)
    return undefined
  }
}
