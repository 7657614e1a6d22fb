/** One wait, as a store sees it. */
export interface Watcher {
  user: string
  id: string
  wake: () => void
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

  wake(id: string): void {
    const watcher = this.#byId.get(id)
    // The same news may come again, from the message that follows a local write.
    if (!watcher || watcher.told) return
    watcher.told = true
    watcher.wake()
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
