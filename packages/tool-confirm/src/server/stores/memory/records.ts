import { SetMap } from '../../../core/set-map.ts'
import { endsWait } from '../change.ts'
import type { Change, PendingFilter, RunKey, StoredApproval } from '../contract.ts'
import { awaitsJob, listingOf, NO_DEADLINE } from '../listing.ts'
import { keepUntil } from '../retention.ts'
import { Lists } from './lists.ts'
import { Ring } from './ring.ts'
import { recordSize } from './sizes.ts'

const MAX_CLOSED = 10_000
const MAX_CLOSED_CHARACTERS = 32_000_000
const MAX_STARTED = 100_000

/** A call with no more than this is always taken in, so large ones cannot lock everyone out. */
const SMALL_ARGS = 10_000

/** The one list of `jobs`. */
export const JOBS = ['jobs']

/** The approvals of a memory store, within its bounds. */
export class Records {
  /** The inboxes and the lists of decisions. */
  readonly lists = new Lists()
  /** The allowed calls that are left to a job, by deadline. */
  readonly jobs = new Lists()
  readonly waitingByUser = new SetMap<string, StoredApproval>()
  readonly #waitingBySession = new SetMap<string, StoredApproval>()
  /** The allowed calls that no `guard` holds. */
  readonly #unusedByScope = new SetMap<string, StoredApproval>()
  /** Oldest first. A call that a host's agent runs may never say that it has finished. */
  readonly #started = new Set<string>()
  readonly #closed = new Ring<string>(MAX_CLOSED, MAX_CLOSED_CHARACTERS, (id) => this.#delete(id))
  readonly #byId = new Map<string, { record: StoredApproval; until: number }>()
  readonly #retentionMs: number
  readonly #maxArgsLength: number
  #argsLength = 0

  constructor(retentionMs: number, maxArgsLength: number) {
    this.#retentionMs = retentionMs
    this.#maxArgsLength = maxArgsLength
  }

  get(id: string): StoredApproval | undefined {
    return this.#byId.get(id)?.record
  }

  /** Throws, with nothing changed, if a new call's arguments do not fit. */
  put(record: StoredApproval, change: Change): void {
    const { id, phase, expiresAt, args = '' } = record
    const old = this.get(id)
    if (old) this.#index(old, 'delete')
    else if (args.length > Math.max(SMALL_ARGS, this.#maxArgsLength - this.#argsLength)) {
      const limit = `maxArgsLength (${this.#maxArgsLength})`
      throw new Error(`The arguments of open calls would pass the memory store's ${limit}.`)
    }
    this.#byId.set(id, { record, until: keepUntil(record, this.#retentionMs) })
    this.#index(record, 'add')
    if (endsWait(change)) this.lists.delete(id)
    const listing = listingOf(change)
    if (listing) this.lists.add(record, listing)
    if (awaitsJob(record))
      this.jobs.add(record, { lists: JOBS, rank: expiresAt ?? NO_DEADLINE, expiresAt })
    if (phase === 'closed') this.#closed.push(id, recordSize(record))
    if (this.#started.size > MAX_STARTED) this.#delete(this.#started.values().next().value!)
  }

  pending(
    user: string,
    dueBy: number,
    { session, toolName, tags }: PendingFilter,
  ): StoredApproval[] {
    const own = this.waitingByUser.get(user)
    const inSession = session === undefined ? own : this.#waitingBySession.get(session)
    const isWanted = (tag: number): boolean => tags!.includes(tag)
    const found: StoredApproval[] = []
    for (const record of inSession.size < own.size ? inSession : own) {
      if (tags && record.tags?.some(isWanted) === false) continue
      if (record.user !== user || record.session !== (session ?? record.session)) continue
      const isDue = (record.expiresAt ?? Infinity) <= dueBy
      if (isDue && record.toolName === (toolName ?? record.toolName)) found.push(record)
    }
    return found
  }

  expire(now: number): void {
    for (const [id, { until }] of this.#byId) if (until <= now) this.#delete(id)
    this.#closed.dropWhile((id) => !this.#byId.has(id))
  }

  /** Forgets the allows of a run that anyone could still use. */
  forgetAllows({ user, session, scope }: RunKey): void {
    for (const record of this.#unusedByScope.get(scope)) {
      if (record.user === user && record.session === session) this.#delete(record.id)
    }
  }

  /** Enters a record wherever one in its phase is looked up, or takes it out there. */
  #index(record: StoredApproval, how: 'add' | 'delete'): void {
    const { id, phase, args = '' } = record
    this.#argsLength += how === 'add' ? args.length : -args.length
    if (phase === 'pending') {
      this.waitingByUser[how](record.user, record)
      this.#waitingBySession[how](record.session, record)
    } else if (phase === 'started') {
      this.#started[how](id)
    } else if (phase === 'allowed' && !record.owner) {
      this.#unusedByScope[how](record.scope, record)
      if (how === 'delete') this.jobs.delete(id)
    }
  }

  #delete(id: string): void {
    const record = this.get(id)
    if (record) this.#index(record, 'delete')
    this.#byId.delete(id)
    this.lists.delete(id)
  }
}
