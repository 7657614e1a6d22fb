import { beginsWait, endsWait } from '../change.ts'
import type {
  Change,
  CommitResult,
  InboxQuery,
  StoredApproval,
  StoredInboxPage,
} from '../contract.ts'
import { createdAtIn, firstEntries, type InboxEntry, inboxesOf } from '../inbox-order.ts'
import { pageOf, positionOf, rankIn } from '../inbox-order.ts'
import { listingOf, listsOf } from '../listing.ts'
import { askerKey, inboxKeys } from './keys.ts'
import { type RunScript, script } from './script.ts'
import { pairsOf } from './scripts.ts'

/** An entry with no record is left alone for this long, since the record may be on its way. */
const ARRIVAL_MS = 3_600_000

/** Drops the members that are overdue at ARGV[1]. KEYS are a list and its members' deadlines. */
const DROP_OVERDUE = `
for _, member in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], '-inf', ARGV[1])) do
  for _, key in ipairs(KEYS) do redis.call('ZREM', key, member) end
end`

/** Adds member ARGV[2] at rank ARGV[3] until ARGV[4]. Keeps the list for ARGV[5] ms, or for ever. */
const ADD = script(
  DROP_OVERDUE,
  `
for i, key in ipairs(KEYS) do
  local ttl = redis.call('PTTL', key)
  redis.call('ZADD', key, ARGV[2 + i], ARGV[2])
  if not ARGV[5] then
    redis.call('PERSIST', key)
  elseif ttl ~= -1 and ttl < tonumber(ARGV[5]) then
    redis.call('PEXPIRE', key, ARGV[5])
  end
end`,
)

const REMOVE = script(`for _, key in ipairs(KEYS) do redis.call('ZREM', key, ARGV[1]) end`)

/** The members of rank ARGV[2], and the next ARGV[3], with their ranks. */
const READ = script(
  DROP_OVERDUE,
  `return {
  redis.call('ZRANGEBYSCORE', KEYS[1], ARGV[2], ARGV[2], 'WITHSCORES'),
  redis.call('ZRANGEBYSCORE', KEYS[1], '(' .. ARGV[2], '+inf', 'WITHSCORES', 'LIMIT', 0, ARGV[3]),
}`,
)

const SET = script(`redis.call('SET', KEYS[1], unpack(ARGV))`)
const GET = script(`return redis.call('GET', KEYS[1])`)

type Call = Pick<InboxEntry, 'user' | 'id'>
type ReadApproval = (user: string, id: string) => Promise<StoredApproval | undefined>

function memberOf({ user, id }: Call): string {
  return JSON.stringify([id, user])
}

/**
 * The inboxes and the lists of decisions. On Redis Cluster no script reaches both a list and a record.
 * So a wait is listed before its record is written and unlisted after, and a read believes the record.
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

  /** Before a change is committed: lists a call that begins to wait. `ttl` is its record's. */
  async before(change: Change, ttl: string | undefined): Promise<void> {
    if (beginsWait(change)) await this.#add(change, ttl)
  }

  /** After it: takes the call out of its inboxes, or lists its decision. Never rejects. */
  async after(change: Change, result: CommitResult, ttl: string | undefined): Promise<void> {
    const approval = change.approval!
    const isRefused = beginsWait(change) && result !== 'ok' && result !== 'conflict'
    const hasMoved = result === 'ok' && !beginsWait(change)
    await Promise.allSettled([
      (isRefused || (hasMoved && endsWait(change))) && this.#remove(approval, inboxesOf(approval)),
      hasMoved && this.#add(change, ttl),
    ])
  }

  /** Lets `byId` find a call. */
  async noteAsker({ user, id }: Call, ttl: string | undefined): Promise<void> {
    const args = [JSON.stringify(user), ...(ttl ? ['PX', ttl] : [])]
    await this.#run(SET, [askerKey(this.#prefix, id)], args)
  }

  /** A listed call, whoever's it is. */
  async byId(id: string): Promise<StoredApproval | undefined> {
    const asker = await this.#run<string | null>(GET, [askerKey(this.#prefix, id)])
    return asker ? this.#readApproval(JSON.parse(asker) as string, id) : undefined
  }

  async read({ roles, exceptUser, limit, cursor = '' }: InboxQuery): Promise<StoredInboxPage> {
    const found: { position: string; approval: StoredApproval }[] = []
    let after: string | undefined = cursor
    while (after !== undefined && found.length <= limit) {
      const entries = await this.#entriesAfter(roles, after, limit + 1)
      const others = entries.filter(({ user }) => user !== exceptUser)
      const approvals = await Promise.all(others.map((entry) => this.#ifListed(entry, roles)))
      for (const [index, approval] of approvals.entries()) {
        if (approval) found.push({ position: others[index]!.position, approval })
      }
      after = entries[limit]?.position
    }
    const { page, ...more } = pageOf(found, limit)
    return { approvals: page.map(({ approval }) => approval), ...more }
  }

  #keys(lists: string[]): string[][] {
    return [...new Set(lists)].map((list) => inboxKeys(this.#prefix, list))
  }

  async #add(change: Change, ttl: string | undefined): Promise<void> {
    const approval = change.approval!
    const now = Date.now()
    const {
      lists = [],
      rank,
      expiresAt = ttl ? now + Number(ttl) : '+inf',
    } = listingOf(change) ?? {}
    const args = [`${now}`, memberOf(approval), `${rank}`, `${expiresAt}`, ...(ttl ? [ttl] : [])]
    await Promise.all([
      this.noteAsker(approval, ttl),
      ...this.#keys(lists).map((keys) => this.#run(ADD, keys, args)),
    ])
  }

  /** Never rejects: an entry that stays behind is removed by the next read that meets it. */
  async #remove(call: Call, lists: string[]): Promise<void> {
    const args = [memberOf(call)]
    await Promise.allSettled(this.#keys(lists).map((keys) => this.#run(REMOVE, keys, args)))
  }

  async #entriesAfter(roles: string[], after: string, count: number): Promise<InboxEntry[]> {
    const args = [`${Date.now()}`, `${rankIn(after)}`, `${count}`]
    const reads = this.#keys(roles).map((keys) => this.#run<string[][]>(READ, keys, args))
    const entries = pairsOf((await Promise.all(reads)).flat(2)).map(([member, rank]) => {
      const [id, user] = JSON.parse(member) as [string, string]
      return { position: positionOf(Number(rank), id), user, id }
    })
    return firstEntries(
      entries.filter(({ position }) => position > after),
      count,
    )
  }

  async #ifListed(entry: InboxEntry, lists: string[]): Promise<StoredApproval | undefined> {
    const approval = await this.#readApproval(entry.user, entry.id)
    if (approval && listsOf(approval).some((list) => lists.includes(list))) return approval
    const mayArrive = !approval && Date.now() - createdAtIn(entry.position) < ARRIVAL_MS
    if (!mayArrive) await this.#remove(entry, lists)
    return undefined
  }
}
