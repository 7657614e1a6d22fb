import { messageOf } from '../../core/values.ts'
import type { Awaitable } from './awaitable.ts'

/** Time for three renewals of a lease. */
const GRACE_MS = 10_000

/** An operation that takes longer than this was probably held up by an outage. */
const STALL_MS = 2000

/** Waits out a store's outages, and remembers the last, since no gate could renew its lease then. */
export class Outages {
  readonly #maxPauseMs: number
  #lastAt = -Infinity

  constructor(maxPauseMs: number) {
    this.#maxPauseMs = maxPauseMs
  }

  note(): void {
    this.#lastAt = Date.now()
  }

  /** Tries `work` again and again. `retryBy` says until when, by `performance.now`, for each error. */
  async retry<T>(work: () => Awaitable<T>, retryBy: (error: unknown) => number): Promise<T> {
    const startedAt = performance.now()
    for (let pauseMs = 2; ; pauseMs = Math.min(2 * pauseMs, this.#maxPauseMs)) {
      try {
        return await work()
      } catch (error) {
        if (performance.now() + pauseMs > retryBy(error)) throw error
      } finally {
        if (performance.now() - startedAt > STALL_MS) this.note()
      }
      await new Promise((resolve) => setTimeout(resolve, pauseMs))
    }
  }

  /** Whether a gate that was alive at `since` may lack a lease through no fault of its own. */
  excuses(since: number, serverUptimeMs = Infinity): boolean {
    return Math.min(Date.now() - Math.max(since, this.#lastAt), serverUptimeMs) < GRACE_MS
  }
}

/** An error's text. Node gives none of its own to a failure to reach any of a host's addresses. */
export function networkMessage(error: unknown): string {
  return messageOf(error instanceof AggregateError ? error.errors[0] : error)
}
