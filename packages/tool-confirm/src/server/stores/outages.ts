import { messageOf } from '../../core/values.ts'

/** Time for three renewals of a lease. */
const GRACE_MS = 10_000

/** An operation that takes longer than this was probably held up by an outage. */
const STALL_MS = 2000

/** Remembers when a store was last out of reach, since a live gate could not renew its lease then. */
export class Outages {
  #lastAt = -Infinity

  note(): void {
    this.#lastAt = Date.now()
  }

  /** Notes an outage if what began at `startedAt`, by `performance.now`, has stalled. */
  noteIfStalled(startedAt: number): void {
    if (performance.now() - startedAt > STALL_MS) this.note()
  }

  /** Whether a gate that was alive at `since` may lack a lease through no fault of its own. */
  excuses(since: number, serverUptimeMs = Infinity): boolean {
    return Math.min(Date.now() - Math.max(since, this.#lastAt), serverUptimeMs) < GRACE_MS
  }
}

/** How long to wait for a turn to write: a little less than the gate does, to tell it the cause. */
export function giveUpAfter(withinMs = 5000): number {
  return withinMs * 0.9
}

/** An error's text. Node gives none of its own to a failure to reach any of a host's addresses. */
export function networkMessage(error: unknown): string {
  return messageOf(error instanceof AggregateError ? error.errors[0] : error)
}
