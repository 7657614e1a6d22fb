import { allowedPage, allowedPosition, pageStart } from '../allowed-order.ts'
import type { Awaitable, StoredApproval, StoredInboxPage } from '../contract.ts'
import { type RunScript, script } from './script.ts'

/** Drops what lies before ARGV[1], adds ARGV[2], and keeps the list for at least ARGV[3] ms. */
const ADD = script(`
-- A first write that needs no room lets a call be allowed at maxmemory.
redis.call('ZREMRANGEBYLEX', KEYS[1], '-', '(' .. ARGV[1])
redis.call('ZADD', KEYS[1], 0, ARGV[2])
if redis.call('PTTL', KEYS[1]) < tonumber(ARGV[3]) then redis.call('PEXPIRE', KEYS[1], ARGV[3]) end`)

const REMOVE = script(`redis.call('ZREM', KEYS[1], ARGV[1])`)

/** The next ARGV[2] members after position ARGV[1]. `!` sorts just after the space in a member. */
const READ = script(
  `return redis.call('ZRANGEBYLEX', KEYS[1], '[' .. ARGV[1] .. '!', '+', 'LIMIT', 0, ARGV[2])`,
)

type ReadApproval = (user: string, id: string) => Awaitable<StoredApproval | undefined>

function memberOf(record: StoredApproval): string {
  return `${allowedPosition(record)} ${JSON.stringify([record.user, record.id])}`
}

function positionIn(member: string): string {
  return member.slice(0, member.indexOf(' '))
}

/**
 * The allowed calls that are left to a job. As with an inbox, an entry is written before its record
 * and removed after it, and a read believes the record.
 */
export class AllowedCalls {
  readonly #run: RunScript
  readonly #keys: string[]
  readonly #readApproval: ReadApproval

  constructor(run: RunScript, prefix: string, readApproval: ReadApproval) {
    this.#run = run
    this.#keys = [`${prefix}:allowed`]
    this.#readApproval = readApproval
  }

  async add(record: StoredApproval, ttl: string, withinMs?: number): Promise<void> {
    await this.#run(ADD, this.#keys, [pageStart(), memberOf(record), ttl], withinMs)
  }

  /** Never rejects: an entry that stays behind is removed by the next read that meets it. */
  remove(record: StoredApproval): Promise<void> {
    return this.#remove(memberOf(record))
  }

  async read(limit: number, cursor?: string): Promise<StoredInboxPage> {
    const found: StoredApproval[] = []
    let after: string | undefined = pageStart(cursor)
    while (after !== undefined && found.length <= limit) {
      const members: string[] = await this.#run(READ, this.#keys, [after, `${limit + 1}`])
      const records = await Promise.all(members.map((member) => this.#ifAllowed(member)))
      found.push(...records.filter((record) => record !== undefined))
      after = members[limit] && positionIn(members[limit])
    }
    return allowedPage(found, limit)
  }

  async #remove(member: string): Promise<void> {
    await this.#run(REMOVE, this.#keys, [member]).catch(() => {})
  }

  async #ifAllowed(member: string): Promise<StoredApproval | undefined> {
    const [user, id] = JSON.parse(member.slice(member.indexOf(' '))) as [string, string]
    const record = await this.#readApproval(user, id)
    // Of two allows that race, each has written an entry.
    if (record?.phase === 'allowed' && memberOf(record) === member) return record
    // The allow of a call that still waits may be on its way.
    if (record?.phase !== 'pending') await this.#remove(member)
    return undefined
  }
}
