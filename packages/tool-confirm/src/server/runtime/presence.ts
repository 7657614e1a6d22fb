import type { Ledger } from '../ledger/ledger.ts'
import type { Awaitable, StoredApproval } from '../stores/contract.ts'
import type { Abortable } from './lifetime.ts'
import { backgroundTimer } from './timers.ts'

/** How long a gate counts as alive after it last said so. */
export const LEASE_MS = 15_000

/** How often each wait and each running tool sees to the lease. */
export const RENEW_MS = 3000

/** The least time between two renewals, however many calls wait. */
const RENEW_GAP_MS = 1000

/** Tells the calls that a live `guard` holds from those that a dead process left behind. */
export class Presence {
  /** The run of each call that a `guard` holds here, by the call's id. */
  readonly held = new Map<string, Abortable>()
  readonly #ledger: Ledger
  readonly #running = new Set<string>()
  readonly #searches = new Map<string, Promise<boolean>>()
  #gate: string | undefined
  #renewedAt = -Infinity
  #triedAt = -Infinity
  #searchesSince = -Infinity

  constructor(ledger: Ledger) {
    this.#ledger = ledger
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
    if (Date.now() - this.#triedAt >= RENEW_GAP_MS) this.#renew().catch(() => {})
  }

  /** Whether a call that is, or will be, allowed could still be run. */
  isAwaited({ id, owner, createdAt }: StoredApproval): Awaitable<boolean> {
    if (!owner) return true
    if (owner.gate === this.gate) return this.held.has(id)
    return this.#ledger.use((store) => store.hasLease(owner.gate, createdAt))
  }

  /** Marks a tool as running here, and keeps the lease, until the returned function is called. */
  attend(id: string): () => void {
    const tick = (): void => {
      this.keepLease()
      timer = backgroundTimer(tick, RENEW_MS)
    }
    let timer = backgroundTimer(tick, RENEW_MS)
    this.#running.add(id)
    return () => {
      clearTimeout(timer)
      this.#running.delete(id)
    }
  }

  /** Whether a started call could still be running. It may be, unless there is a sign that it is not. */
  isAttended({ id, runner, delegated }: StoredApproval): Awaitable<boolean> {
    if (!runner || delegated || Date.now() - runner.since < LEASE_MS) return true
    if (runner.gate === this.gate) return this.#running.has(id)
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

  async #renew(): Promise<void> {
    const now = Date.now()
    this.#triedAt = now
    await this.#ledger.use((store) => store.renewLease(this.gate, LEASE_MS))
    this.#renewedAt = now
  }
}
