import { SetMap } from '../../core/set-map.ts'
import { storageKey } from './codec.ts'
import type { Awaitable, RunKey, StoredApproval, Wake } from './contract.ts'

type CallKey = Pick<StoredApproval, 'user' | 'id'>
type Watch<Key> = Key & { wake: Wake }

/** Says for each of some calls or runs whether it is over. */
type AreOver<Key> = (keys: Key[]) => Awaitable<boolean[]>

/** How a store looks up what other processes did. */
export interface Lookups {
  areDecided: AreOver<CallKey>
  areStopped: AreOver<RunKey>
}

/** When it does so. */
export interface Poller extends Lookups {
  everyMs: number
  /** Called for each new watch and before each timed poll, to open or mend a line that listens. */
  onWatching?(watchers: Watchers): void
  /** The last watch has ended. */
  onIdle?(): void
}

const TOPIC_LENGTH = 200

/** What a store announces when a run is stopped. An ended approval is announced by its id. */
export function stopTopic({ scope }: RunKey): string {
  return `stop:${storageKey(scope).slice(0, TOPIC_LENGTH)}`
}

async function wakeIfOver<Key>(watches: Watch<Key>[], areOver: AreOver<Key>): Promise<void> {
  if (watches.length === 0) return
  try {
    for (const [at, isOver] of (await areOver(watches)).entries()) if (isOver) watches[at]!.wake()
  } catch {
    // While the store is out of reach the watches go on waiting, and the next poll tries again.
  }
}

/** The watches of a store that processes share, with a poll that runs only while there are any. */
export class Watchers {
  #calls = new SetMap<string, Watch<CallKey>>()
  #runs = new SetMap<string, Watch<RunKey>>()
  readonly #poller: Poller
  #timer: ReturnType<typeof setInterval> | undefined
  #polling = false

  constructor(poller: Poller) {
    this.#poller = poller
  }

  watchCall(user: string, id: string, wake: Wake): () => void {
    return this.#add(this.#calls, id, { user, id }, wake)
  }

  watchRun({ user, session, scope }: RunKey, wake: () => void): () => void {
    const run = { user, session, scope }
    return this.#add(this.#runs, stopTopic(run), run, wake)
  }

  /** Wakes the watches on a call that this store has decided. */
  decided(record: StoredApproval): void {
    for (const { wake } of Array.from(this.#calls.get(record.id))) wake(record)
  }

  /** Wakes the watches on a run that this store has stopped. */
  stopped(run: RunKey): void {
    for (const { user, session, scope, wake } of Array.from(this.#runs.get(stopTopic(run)))) {
      if (user === run.user && session === run.session && scope === run.scope) wake()
    }
  }

  /** Takes an announcement from any process. It is only a hint: what is stored decides. */
  heard(topic: string): void {
    for (const { wake } of Array.from(this.#calls.get(topic))) wake()
    void wakeIfOver([...this.#runs.get(topic)], this.#poller.areStopped)
  }

  /** Wakes the watches for which no announcement arrived. */
  async poll(): Promise<void> {
    if (this.#polling) return
    this.#polling = true
    await Promise.all([
      wakeIfOver([...this.#calls.values()], this.#poller.areDecided),
      wakeIfOver([...this.#runs.values()], this.#poller.areStopped),
    ])
    this.#polling = false
  }

  clear(): void {
    this.#calls = new SetMap()
    this.#runs = new SetMap()
    this.#fitTimer()
  }

  #add<Key extends object>(
    watches: SetMap<string, Watch<Key>>,
    topic: string,
    key: Key,
    wake: Wake,
  ): () => void {
    const unwatch = (): void => {
      watches.delete(topic, watch)
      this.#fitTimer()
    }
    const tell: Wake = (decided) => {
      if (!watches.get(topic).has(watch)) return
      // A Stop or a decided record is the last word, which an announcement would only repeat.
      if (decided || 'scope' in key) unwatch()
      wake(decided)
    }
    const watch = { ...key, wake: tell }
    watches.add(topic, watch)
    this.#poller.onWatching?.(this)
    this.#timer ??= setInterval(() => {
      this.#poller.onWatching?.(this)
      void this.poll()
    }, this.#poller.everyMs)
    this.#fitTimer()
    return unwatch
  }

  /** A waiting call keeps the process alive, a watch on a run does not, and no watch needs no poll. */
  #fitTimer(): void {
    if (!this.#timer) return
    if (!this.#calls.isEmpty) return void this.#timer.ref?.()
    if (!this.#runs.isEmpty) return void this.#timer.unref?.()
    clearInterval(this.#timer)
    this.#timer = undefined
    this.#poller.onIdle?.()
  }
}
