import type { Ledger } from '../ledger/ledger.ts'
import { andThen, type Awaitable } from '../stores/awaitable.ts'
import type { StoredApproval } from '../stores/contract.ts'
import type { Lifetime } from './lifetime.ts'
import { backgroundTimer } from './timers.ts'

/** How long a gate counts as alive after it last said so. */
export const LEASE_MS = 15_000

/** How often each wait and each running tool sees to the lease. */
export const RENEW_MS = 3000

/** The least time between two renewals, however many calls wait. */
const RENEW_GAP_MS = 1000

/** Tells the calls that a live `guard` holds from those that a dead process left behind. */
export class Presence {
  readonly #ledger: Ledger
  readonly #lifetime: Lifetime
  readonly #searches = new Map<string, Promise<boolean>>()
  #gate: string | undefined
  #renewedAt = -Infinity
  #triedAt = -Infinity
  #searchesSince = -Infinity

  constructor(ledger: Ledger, lifetime: Lifetime) {
    this.#ledger = ledger
    this.#lifetime = lifetime
  }

  /** This gate's name. Made on first use, since Workers give no random values at module scope. */
  get gate(): string {
    return (this.#gate ??= crypto.randomUUID())
  }

  /** Makes sure that the lease will outlast the first tick of a new wait. */
  ensureLease(): Awaitable<void> {
    if (Date.now() - this.#renewedAt > 2 * RENEW_MS) return this.#renew()
  }

  /** Renews the lease, unless that was just tried. A renewal that fails is made up for by the next. */
  keepLease(): void {
    const renew = async (): Promise<void> => this.#renew()
    if (Date.now() - this.#triedAt >= RENEW_GAP_MS) renew().catch(() => {})
  }

  /** Whether a call that is, or will be, allowed could still be run. */
  isAwaited({ id, owner, createdAt }: StoredApproval): Awaitable<boolean> {
    if (!owner) return true
    if (owner.gate === this.gate) return this.#lifetime.held.has(id)
    return this.#ledger.use((store) => store.hasLease(owner.gate, createdAt))
  }

  /** Marks a tool as running here, and keeps the lease, until the returned function is called. */
  attend(id: string): () => void {
    const tick = (): void => {
      this.keepLease()
      timer = backgroundTimer(tick, RENEW_MS)
    }
    let timer = backgroundTimer(tick, RENEW_MS)
    this.#lifetime.running.add(id)
    return () => {
      clearTimeout(timer)
      this.#lifetime.running.delete(id)
    }
  }

  /** Whether a started call could still be running. It may be, unless there is a sign that it is not. */
  isAttended({ id, runner, delegated }: StoredApproval): Awaitable<boolean> {
    if (!runner || delegated || Date.now() - runner.since < LEASE_MS) return true
    if (runner.gate === this.gate) return this.#lifetime.running.has(id)
    return this.#ledger.use((store) => store.hasLease(runner.gate, runner.since))
  }

  /**
   * Searches a user's calls for those of a dead process. That reads them all, so it is done once
   * between two renewals, and calls that come meanwhile share it.
   */
  async searchForOrphans(user: string, search: () => Promise<boolean>): Promise<boolean> {
    if (Date.now() - this.#searchesSince >= RENEW_MS) {
      this.#searches.clear()
      this.#searchesSince = Date.now()
    }
    const searching = this.#searches.get(user) ?? search()
    this.#searches.set(user, searching)
    try {
      return await searching
    } finally {
      if (this.#searches.get(user) === searching) this.#searches.set(user, Promise.resolve(false))
    }
  }

  #renew(): Awaitable<void> {
    const now = Date.now()
    this.#triedAt = now
    const renewed = this.#ledger.use((store) => store.renewLease(this.gate, LEASE_MS))
    return andThen(renewed, () => void (this.#renewedAt = now))
  }
}
