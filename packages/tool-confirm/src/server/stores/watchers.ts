import { SetMap } from '../../core/set-map.ts'
import { stableJson } from '../../core/values.ts'
import { storageKey } from './codec.ts'
import type { Awaitable, RunKey, StoredApproval, Wake } from './contract.ts'

/** A call, which is over once it is not pending, or a run, which is over once it is stopped. */
export type Watched = Pick<StoredApproval, 'user' | 'id'> | RunKey

interface Watch {
  key: Watched
  wake: Wake
}

/** How a store finds out what other processes did. */
export interface Poller {
  everyMs: number
  areOver(keys: Watched[]): Awaitable<boolean[]>
  /** Called for each new watch and before each timed poll, to open or mend a line that listens. */
  onWatching?(watchers: Watchers): void
  /** The last watch has ended. */
  onIdle?(): void
}

const TOPIC_LENGTH = 200

/** What a store announces when a call or a run is over. */
export function topicOf(key: Watched): string {
  return 'scope' in key ? `stop:${storageKey(key.scope).slice(0, TOPIC_LENGTH)}` : key.id
}

/** The watches of a store that processes share, with a poll that runs only while there are any. */
export class Watchers {
  readonly #byTopic = new SetMap<string, Watch>()
  readonly #onCalls = new Set<Watch>()
  readonly #poller: Poller
  #timer: ReturnType<typeof setInterval> | undefined
  #polling = false

  constructor(poller: Poller) {
    this.#poller = poller
  }

  watch(key: Watched, wake: Wake): () => void {
    const topic = topicOf(key)
    const unwatch = (): void => {
      this.#byTopic.delete(topic, watch)
      this.#onCalls.delete(watch)
      this.#fitTimer()
    }
    const tell: Wake = (decided) => {
      if (!this.#byTopic.get(topic).has(watch)) return
      // A Stop or a decided record is the last word, which an announcement would only repeat.
      if (decided || 'scope' in key) unwatch()
      wake(decided)
    }
    const watch = { key, wake: tell }
    this.#byTopic.add(topic, watch)
    if (!('scope' in key)) this.#onCalls.add(watch)
    this.#poller.onWatching?.(this)
    this.#timer ??= setInterval(() => {
      this.#poller.onWatching?.(this)
      void this.poll()
    }, this.#poller.everyMs)
    this.#fitTimer()
    return unwatch
  }

  /** Wakes the watches on a run that this store has stopped, or on a call that it has decided. */
  ended(key: Watched, decided?: StoredApproval): void {
    for (const watch of Array.from(this.#byTopic.get(topicOf(key)))) {
      if (stableJson(watch.key) === stableJson(key)) watch.wake(decided)
    }
  }

  /** Takes an announcement from any process. It is only a hint: what is stored decides. */
  heard(topic: string): void {
    for (const watch of Array.from(this.#byTopic.get(topic))) {
      // Whoever watches a call reads its record anyway.
      if (this.#onCalls.has(watch)) watch.wake()
      else void this.#wakeIfOver([watch])
    }
  }

  /** Wakes the watches for which no announcement arrived. */
  async poll(): Promise<void> {
    if (this.#polling || this.#byTopic.isEmpty) return
    this.#polling = true
    await this.#wakeIfOver([...this.#byTopic.values()])
    this.#polling = false
  }

  close(): void {
    clearInterval(this.#timer)
  }

  async #wakeIfOver(watches: Watch[]): Promise<void> {
    try {
      const areOver = await this.#poller.areOver(watches.map(({ key }) => key))
      for (const [at, { wake }] of watches.entries()) if (areOver[at]) wake()
    } catch {
      // While the store is out of reach the watches go on waiting, and the next poll tries again.
    }
  }

  /** A waiting call keeps the process alive, a watch on a run does not, and no watch needs no poll. */
  #fitTimer(): void {
    if (!this.#timer) return
    if (this.#onCalls.size > 0) return void this.#timer.ref?.()
    if (!this.#byTopic.isEmpty) return void this.#timer.unref?.()
    clearInterval(this.#timer)
    this.#timer = undefined
    this.#poller.onIdle?.()
  }
}
