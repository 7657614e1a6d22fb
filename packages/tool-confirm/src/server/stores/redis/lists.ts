// The lists that span users: inboxes, decisions and allowed calls. On Redis Cluster no script reaches
// both a list and a record. So an entry is written before its record and removed after it, and a read
// believes the record.
import type { ListedRow, Reads } from '../backend.ts'
import { beginsWait, endsWait } from '../change.ts'
import { decodeRows, storageKey } from '../codec.ts'
import type { Change, CommitResult, StoredApproval } from '../contract.ts'
import {
  awaitsJob,
  firstLiveAllow,
  inboxesOf,
  isDeferred,
  listingOf,
  listsOf,
  NO_DEADLINE,
  RANKS_PER_MS,
} from '../listing.ts'
import { firstEntries, type InboxEntry, partsOf, positionOf } from '../positions.ts'
import { timeToLive } from './commit-call.ts'
import type { Space } from './keys.ts'
import { readRecord } from './reads.ts'
import { EACH, pairsOf, script } from './script.ts'

/** An entry with no record is left alone for this long, since the record may be on its way. */
const ARRIVAL_MS = 3_600_000

/** Drops the members that are overdue at ARGV[1]. KEYS are a list and its members' deadlines. */
const DROP_OVERDUE = `
for _, member in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], '-inf', ARGV[1])) do
  for _, key in ipairs(KEYS) do redis.call('ZREM', key, member) end
end`

/** Adds member ARGV[2] at rank ARGV[3] until ARGV[4]. Keeps the list for ARGV[5] ms, or for ever. */
const ADD_RANKED = script(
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

/** The members of rank ARGV[2], and the next ARGV[3], with their ranks. */
const READ_RANKED = script(
  DROP_OVERDUE,
  `local count = redis.call('ZCOUNT', KEYS[1], ARGV[2], ARGV[2]) + ARGV[3]
return redis.call('ZRANGEBYSCORE', KEYS[1], ARGV[2], '+inf', 'WITHSCORES', 'LIMIT', 0, count)`,
)

/** Drops what lies before ARGV[1], adds ARGV[2], and keeps the list for at least ARGV[3] ms. */
const ADD_ALLOWED = script(`
-- A first write that needs no room lets a call be allowed at maxmemory.
redis.call('ZREMRANGEBYLEX', KEYS[1], '-', '(' .. ARGV[1])
redis.call('ZADD', KEYS[1], 0, ARGV[2])
if redis.call('PTTL', KEYS[1]) < tonumber(ARGV[3]) then redis.call('PEXPIRE', KEYS[1], ARGV[3]) end`)

/** An entry, with the text that its sorted set holds. */
type Entry = InboxEntry & { member: string }

/** A list's members by rank and by deadline. It has calls of every user, and so a slot of its own. */
function rankedKeys({ prefix }: Space, lists: string[]): string[][] {
  const keys = [...new Set(lists)].map((list) => `${prefix}:inbox:{${storageKey(list)}}`)
  return keys.map((key) => [key, `${key}:due`])
}

const allowedKeys = ({ prefix }: Space): string[] => [`${prefix}:allowed`]
const askerKeys = ({ prefix }: Space, id: string): string[] => [`${prefix}:asker:${storageKey(id)}`]
const rankedMember = ({ id, user }: StoredApproval): string => JSON.stringify([id, user])
const allowedMember = ({ id, user, expiresAt = NO_DEADLINE }: StoredApproval): string =>
  `${positionOf(expiresAt, id)} ${JSON.stringify([user, id])}`

/** Never rejects: an entry that stays behind is removed by the next read that meets it. */
async function remove(space: Space, lists: string[][], member: string): Promise<void> {
  await Promise.allSettled(lists.map((keys) => space.run(EACH, keys, ['ZREM', member])))
}

/** Lets `byId` find a call for a second person. */
export async function noteAsker(space: Space, call: StoredApproval): Promise<void> {
  const ttl = timeToLive(call, space.retentionMs)
  const set = ['SET', JSON.stringify(call.user), ...(ttl ? ['PX', ttl] : [])]
  if (call.approvers) await space.run(EACH, askerKeys(space, call.id), set)
}

/** Lets `allowed` find a call that is left to a job. */
export async function noteAllow(space: Space, call: StoredApproval): Promise<void> {
  if (!awaitsJob(call)) return
  const args = [firstLiveAllow(), allowedMember(call), timeToLive(call, space.retentionMs)!]
  await space.run(ADD_ALLOWED, allowedKeys(space), args)
}

/** Puts a call for a second person in the inboxes, or the lists of decisions, that a change names. */
async function rank(space: Space, change: Change, call: StoredApproval): Promise<void> {
  const [now, ttl] = [Date.now(), timeToLive(call, space.retentionMs)]
  const { lists = [], rank, expiresAt = ttl ? now + Number(ttl) : '+inf' } = listingOf(change) ?? {}
  const args = [`${now}`, rankedMember(call), `${rank}`, `${expiresAt}`, ...(ttl ? [ttl] : [])]
  const adding = rankedKeys(space, lists).map((keys) => space.run(ADD_RANKED, keys, args))
  await Promise.all([noteAsker(space, call), ...adding])
}

/** Whether a change is to a call that lists may hold. */
export function mayBeListed({ approval }: Change): boolean {
  return !!approval && (!!approval.approvers || isDeferred(approval))
}

/** Commits such a change, and keeps the lists in step. The result does not wait for what follows it. */
export async function withLists(
  space: Space,
  change: Change,
  commit: () => Promise<CommitResult>,
): Promise<CommitResult> {
  const call = change.approval!
  const begins = beginsWait(change)
  if (begins && call.approvers) await rank(space, change, call)
  await noteAllow(space, call)
  const result = await commit()
  const hasMoved = result === 'ok' && !begins
  // After a conflict, the entries are those of the record that was there first.
  const isRefused = begins && result !== 'ok' && result !== 'conflict'
  if (isRefused || (hasMoved && endsWait(change))) {
    void remove(space, rankedKeys(space, inboxesOf(call)), rankedMember(call))
  }
  if (hasMoved && call.approvers) rank(space, change, call).catch(() => {})
  if (hasMoved && change.from === 'allowed' && isDeferred(call)) {
    void remove(space, [allowedKeys(space)], allowedMember(call))
  }
  return result
}

/** How some lists of one kind are read. */
interface Lists {
  keys: string[][]
  /** Some entries of one of them, which include its first `limit` after a position. */
  read: (keys: string[], after: string) => Promise<Entry[]>
  /** Whether a record bears its entry out, may yet do so, or never will. */
  judge: (entry: Entry, record?: StoredApproval) => 'listed' | 'on its way' | 'stale'
}

/** The first `limit` records after the cursor. It removes the stale entries that it passes. */
async function readOn(
  space: Space,
  { cursor, limit, exceptUser }: { cursor: string; limit: number; exceptUser?: string },
  { keys, read, judge }: Lists,
): Promise<ListedRow[]> {
  async function rowsOf(entry: Entry): Promise<ListedRow[]> {
    if (entry.user === exceptUser) return []
    const rows = await readRecord(space, entry.user, entry.id)
    const fate = judge(entry, decodeRows('approval', rows)[0])
    if (fate === 'stale') await remove(space, keys, entry.member)
    return fate === 'listed' ? [{ ...rows[0]!, position: entry.position }] : []
  }

  const found: ListedRow[] = []
  for (let after = cursor; ;) {
    const all = (await Promise.all(keys.map((one) => read(one, after)))).flat()
    const later = all.filter(({ position }) => position > after)
    const entries = firstEntries(later, limit)
    found.push(...(await Promise.all(entries.map(rowsOf))).flat())
    if (entries.length < limit || found.length >= limit) return found.slice(0, limit)
    after = entries.at(-1)!.position
  }
}

/** What can be read of the lists. */
export function listReads(space: Space): Pick<Reads, 'listed' | 'allowed' | 'byId'> {
  const { run } = space
  return {
    listed: (query) =>
      readOn(space, query, {
        keys: rankedKeys(space, query.roles),
        async read(keys, after) {
          const args = [`${Date.now()}`, `${partsOf(after)[0]}`, `${query.limit}`]
          return pairsOf(await run(READ_RANKED, keys, args)).map(([member, rank]) => {
            const [id, user] = JSON.parse(member) as [string, string]
            return { position: positionOf(Number(rank), id), user, id, member }
          })
        },
        judge({ position }, record) {
          if (record)
            return listsOf(record).some((list) => query.roles.includes(list)) ? 'listed' : 'stale'
          const createdAt = partsOf(position)[0] / RANKS_PER_MS
          return Date.now() - createdAt < ARRIVAL_MS ? 'on its way' : 'stale'
        },
      }),

    allowed: (cursor, limit) =>
      readOn(
        space,
        { cursor, limit },
        {
          keys: [allowedKeys(space)],
          async read(keys, after) {
            // `!` sorts just after the space in a member.
            const range = ['ZRANGEBYLEX', `[${after}!`, '+', 'LIMIT', '0', `${limit}`]
            return (await run<string[][]>(EACH, keys, range)).flat().map((member) => {
              const gap = member.indexOf(' ')
              const [user, id] = JSON.parse(member.slice(gap)) as [string, string]
              return { position: member.slice(0, gap), user, id, member }
            })
          },
          judge({ member }, record) {
            // Of two allows that race, each has written an entry.
            if (record?.phase === 'allowed' && allowedMember(record) === member) return 'listed'
            return record?.phase === 'pending' ? 'on its way' : 'stale'
          },
        },
      ),

    async byId(id) {
      const [asker] = await run<string[]>(EACH, askerKeys(space, id), ['GET'])
      return asker ? readRecord(space, JSON.parse(asker) as string, id) : []
    },
  }
}
