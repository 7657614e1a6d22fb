import { SetMap } from '../../../core/set-map.ts'
import { endsWait } from '../change.ts'
import type { Change, InboxQuery, RunKey, StoredApproval, StoredInboxPage } from '../contract.ts'
import { listingOf } from '../listing.ts'
import { AllowedCalls } from './allowed-calls.ts'
import { Lists } from './lists.ts'
import { Ring } from './ring.ts'
import { recordSize } from './sizes.ts'
import { WaitingCalls } from './waiting-calls.ts'

const MAX_CLOSED = 10_000
const MAX_CLOSED_CHARACTERS = 32_000_000
const MAX_STARTED = 100_000

/** A call with no more than this is always taken in, so large ones cannot lock everyone out. */
const SMALL_ARGS = 10_000

/** The approvals of a memory store, within its bounds. */
export class Records {
  readonly waiting = new WaitingCalls()
  readonly allowed = new AllowedCalls()
  readonly #lists = new Lists()
  readonly #byId = new Map<string, StoredApproval>()
  /** When each call was allowed, until it starts. */
  readonly #allowedAt = new Map<string, number>()
  /** Those of them that no `guard` holds, by scope. */
  readonly #requested = new SetMap<string, StoredApproval>()
  /** When each call started, until it finishes. One that a host's agent runs may never say so. */
  readonly #startedAt = new Map<string, number>()
  readonly #closed = new Ring<string>(MAX_CLOSED, MAX_CLOSED_CHARACTERS, (id) => this.#delete(id))
  readonly #retentionMs: number
  readonly #maxArgsLength: number
  #argsLength = 0

  constructor(retentionMs: number, maxArgsLength: number) {
    this.#retentionMs = retentionMs
    this.#maxArgsLength = maxArgsLength
  }

  get(id: string): StoredApproval | undefined {
    return this.#byId.get(id)
  }

  /** Throws, with nothing changed, if a new call's arguments do not fit. */
  put(record: StoredApproval, change: Change): void {
    const { id, phase, args = '' } = record
    const old = this.#byId.get(id)
    if (old) this.#unlist(old)
    else this.#checkRoom(args.length)
    this.#byId.set(id, record)
    this.#argsLength += args.length
    if (endsWait(change)) this.#lists.delete(id)
    const listing = listingOf(change)
    if (listing) this.#lists.add(record, listing)
    if (phase === 'pending') this.waiting.add(record)
    else if (phase === 'allowed') this.#allow(record)
    else if (phase === 'started') this.#start(id)
    else this.#closed.push(id, recordSize(record), Date.now() + this.#retentionMs)
  }

  /** One page of the records in some lists. */
  listed(query: InboxQuery): StoredInboxPage {
    const { page, ...more } = this.#lists.read(query)
    return { approvals: page.map(({ id }) => this.#byId.get(id)!), ...more }
  }

  expire(now: number): void {
    this.#closed.expire(now)
    for (const { id, expiresAt } of this.#byId.values()) {
      const lastOfUse = expiresAt ?? this.#allowedAt.get(id) ?? this.#startedAt.get(id) ?? Infinity
      if (lastOfUse + this.#retentionMs <= now) this.#delete(id)
    }
  }

  /** Forgets the allows of a run that anyone could still use. */
  forgetAllows({ user, session, scope }: RunKey): void {
    for (const record of this.#requested.get(scope)) {
      if (record.user === user && record.session === session) this.#delete(record.id)
    }
  }

  #checkRoom(length: number): void {
    if (length <= SMALL_ARGS || this.#argsLength + length <= this.#maxArgsLength) return
    throw new Error(
      `The arguments of open calls would pass the memory store's maxArgsLength (${this.#maxArgsLength}).`,
    )
  }

  #allow(record: StoredApproval): void {
    this.#allowedAt.set(record.id, Date.now())
    this.allowed.add(record)
    if (!record.owner) this.#requested.add(record.scope, record)
  }

  #start(id: string): void {
    this.#startedAt.set(id, Date.now())
    if (this.#startedAt.size <= MAX_STARTED) return
    const [oldest] = this.#startedAt.keys()
    this.#delete(oldest!)
  }

  #unlist(record: StoredApproval): void {
    this.#argsLength -= record.args?.length ?? 0
    this.allowed.delete(record)
    if (record.phase === 'pending') this.waiting.delete(record)
    else if (record.phase === 'started') this.#startedAt.delete(record.id)
    else if (this.#allowedAt.delete(record.id)) this.#requested.delete(record.scope, record)
  }

  #delete(id: string): void {
    const record = this.#byId.get(id)
    if (record) this.#unlist(record)
    this.#byId.delete(id)
    this.#lists.delete(id)
  }
}
