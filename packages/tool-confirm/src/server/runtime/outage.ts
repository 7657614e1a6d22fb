import { logFailure, StoreError } from '../errors.ts'
import type { Limits } from '../limits.ts'
import { backgroundTimer } from './timers.ts'

const RETRY_MS = 500

/** How long a decided call waits for the store, in multiples of `limits.storeMs`. */
const PATIENCE = 12

const MAX_OWED = 10_000
const OWED_FOR_MS = 86_400_000

/** Tries again while the store fails, as long as `isWanted`, for a minute by default. */
export async function throughOutage<T>(
  { storeMs }: Limits,
  attempt: () => T | Promise<T>,
  isWanted: () => boolean,
): Promise<T> {
  let giveUpAt: number | undefined
  for (;;) {
    try {
      return await attempt()
    } catch (error) {
      giveUpAt ??= performance.now() + PATIENCE * storeMs
      if (!(error instanceof StoreError) || performance.now() > giveUpAt || !isWanted()) throw error
      await new Promise((resolve) => setTimeout(resolve, Math.min(RETRY_MS, storeMs)))
    }
  }
}

interface Owed {
  write: () => unknown
  giveUpAt: number
}

/** The writes that an outage kept from the store, which are tried again until they land. */
export class Backlog {
  readonly #owed = new Set<Owed>()
  #timer: ReturnType<typeof setTimeout> | undefined
  #dueAt = 0
  #flushing: Promise<void> | undefined
  #closed = false

  /** Takes a write that does no harm if it has already been made. */
  add(write: Owed['write']): void {
    // With no room, the record is left to its deadline and its lease.
    if (this.#closed || this.#owed.size >= MAX_OWED) return
    this.#owed.add({ write, giveUpAt: Date.now() + OWED_FOR_MS })
    this.#schedule()
  }

  /** Tries what is owed for the last time. */
  async close(): Promise<void> {
    this.#closed = true
    clearTimeout(this.#timer)
    await (this.#flushing ?? this.#flush())
  }

  #schedule(): void {
    if (this.#closed || this.#flushing || this.#owed.size === 0) return
    // By the clock and not by the timer, because on Workers a timer ends with its request.
    if (Date.now() < this.#dueAt) return
    clearTimeout(this.#timer)
    this.#dueAt = Date.now() + 2 * RETRY_MS
    this.#timer = backgroundTimer(() => void this.#retry(), RETRY_MS)
  }

  async #retry(): Promise<void> {
    this.#dueAt = 0
    this.#flushing = this.#flush()
    await this.#flushing
    this.#flushing = undefined
    this.#schedule()
  }

  async #flush(): Promise<void> {
    for (const owed of this.#owed) {
      this.#owed.delete(owed)
      try {
        await owed.write()
      } catch (error) {
        // To the back of the line, so that one that can never land holds up no other.
        if (error instanceof StoreError && Date.now() < owed.giveUpAt) this.#owed.add(owed)
        else logFailure('a write that an outage held back was given up', error)
        return
      }
    }
  }
}
