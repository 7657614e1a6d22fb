import type { Change, Wake } from './contract.ts'

/** One wait, as a store sees it. */
export interface Watcher {
  user: string
  id: string
  wake: Wake
}

/** The waits of one store, with a poll that runs only while there are any. */
export class Watchers {
  readonly #byId = new Map<string, Watcher & { told?: boolean }>()
  readonly #everyMs: number
  readonly #findEnded: (watchers: Watcher[]) => Promise<Watcher[]>
  #timer: ReturnType<typeof setInterval> | undefined
  #polling = false

  constructor(everyMs: number, findEnded: (watchers: Watcher[]) => Promise<Watcher[]>) {
    this.#everyMs = everyMs
    this.#findEnded = findEnded
  }

  add(watcher: Watcher): () => void {
    this.#byId.set(watcher.id, watcher)
    this.#timer ??= setInterval(() => void this.poll(), this.#everyMs)
    return () => {
      this.#byId.delete(watcher.id)
      if (this.#byId.size === 0) this.clear()
    }
  }

  /** Wakes the wait that a stored change has ended, if there is one. */
  committed({ from, approval }: Change): void {
    if (from === 'pending' && approval) this.wake(approval.id, approval)
  }

  wake(id: string, decided?: Change['approval']): void {
    const watcher = this.#byId.get(id)
    // The same news may come again, from the message that follows a local write.
    if (!watcher || watcher.told) return
    watcher.told = true
    watcher.wake(decided)
  }

  /** Wakes the waits whose approvals ended without word of it arriving. */
  async poll(): Promise<void> {
    if (this.#polling || this.#byId.size === 0) return
    this.#polling = true
    try {
      for (const watcher of await this.#findEnded([...this.#byId.values()])) watcher.wake()
    } catch {
      // The store is out of reach. The calls go on waiting, and the next poll tries again.
    } finally {
      this.#polling = false
    }
  }

  clear(): void {
    this.#byId.clear()
    clearInterval(this.#timer)
    this.#timer = undefined
  }
}
