import type { Ledger } from '../ledger/ledger.ts'
import type { Awaitable, StoredApproval } from '../stores/contract.ts'

const LEASE_MS = 15_000
const RENEW_MS = 3000

/** Tells the calls that a live `guard` waits for from those that a dead process left behind. */
export class Presence {
  readonly gate: string = crypto.randomUUID()
  readonly #ledger: Ledger
  readonly #waiting = new Set<string>()
  #renewedAt = -Infinity
  #timer: ReturnType<typeof setInterval> | undefined

  constructor(ledger: Ledger) {
    this.#ledger = ledger
  }

  /** Marks a call as awaited here, and keeps this gate's lease while any is. */
  enter(id: string): Awaitable<void> {
    this.#waiting.add(id)
    // A missed renewal is made up for by the next one.
    this.#timer ??= setInterval(() => void this.#renew().catch(() => {}), RENEW_MS)
    if (Date.now() - this.#renewedAt > 2 * RENEW_MS) return this.#renew()
  }

  leave(id: string): void {
    if (!this.#waiting.delete(id) || this.#waiting.size > 0) return
    clearInterval(this.#timer)
    this.#timer = undefined
  }

  /** Whether allowing a pending call could still make it run. */
  isAwaited({ id, owner }: StoredApproval): Awaitable<boolean> {
    if (!owner) return true
    if (owner.gate === this.gate) return this.#waiting.has(id)
    return this.#ledger.use((store) => store.hasLease(owner.gate))
  }

  async #renew(): Promise<void> {
    const now = Date.now()
    await this.#ledger.use((store) => store.renewLease(this.gate, LEASE_MS))
    this.#renewedAt = now
  }
}
