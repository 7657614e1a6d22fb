import { SetMap } from '../../core/set-map.ts'
import { endsWait } from './change.ts'
import { storageKey } from './codec.ts'
import type { Change, RunKey, StoredApproval, Wake } from './contract.ts'

/** A watch on one approval. */
interface ApprovalWatch {
  user: string
  id: string
  wake: Wake
  told?: boolean
}

/** A watch on one run. */
interface RunWatch extends RunKey {
  wake: () => void
}

/** How a store finds out what other processes did. */
export interface Poller {
  everyMs: number
  /** Those whose approval is not pending. */
  findEnded: (watches: readonly ApprovalWatch[]) => Promise<ApprovalWatch[]>
  /** Those whose run was stopped. */
  findStopped: <Run extends RunKey>(runs: readonly Run[]) => Promise<Run[]>
  /** Called for each new watch and before each timed poll, to open or mend a line that listens. */
  onWatching?(): void
  /** The last watch has ended. */
  onIdle?(): void
}

const TOPIC_LENGTH = 200

/** What a store announces when a run is stopped. An ended approval is announced by its id. */
export function stopTopic({ scope }: RunKey): string {
  return `stop:${storageKey(scope).slice(0, TOPIC_LENGTH)}`
}

/** The watches of a store that processes share, with a poll that runs only while there are any. */
export class Watchers {
  #approvals = new SetMap<string, ApprovalWatch>()
  #runs = new SetMap<string, RunWatch>()
  readonly #poller: Poller
  #timer: ReturnType<typeof setInterval> | undefined
  #polling = false

  constructor(poller: Poller) {
    this.#poller = poller
  }

  watchApproval(user: string, id: string, wake: Wake): () => void {
    return this.#add(this.#approvals, id, { user, id, wake })
  }

  watchRun({ user, session, scope }: RunKey, wake: () => void): () => void {
    const watch = { user, session, scope, wake }
    return this.#add(this.#runs, stopTopic(watch), watch)
  }

  /** Wakes the waits that a stored change has ended. */
  committed(change: Change): void {
    if (change.approval && endsWait(change)) this.#ended(change.approval.id, change.approval)
  }

  /** Wakes the watches on a run that this store has stopped. */
  stopped(run: RunKey): void {
    for (const watch of Array.from(this.#runs.get(stopTopic(run)))) {
      const same = watch.user === run.user && watch.session === run.session
      if (same && watch.scope === run.scope) this.#wakeRun(watch)
    }
  }

  /** Takes an announcement from any process. It is only a hint: what is stored decides. */
  heard(topic: string): void {
    this.#ended(topic)
    // If this read fails, the poll makes up for it.
    this.#checkRuns([...this.#runs.get(topic)]).catch(() => {})
  }

  /** Wakes the watches for which no announcement arrived. */
  async poll(): Promise<void> {
    if (this.#polling) return
    this.#polling = true
    // While the store is out of reach the calls go on waiting, and the next poll tries again.
    await Promise.allSettled([this.#checkApprovals(), this.#checkRuns([...this.#runs.values()])])
    this.#polling = false
  }

  clear(): void {
    this.#approvals = new SetMap()
    this.#runs = new SetMap()
    this.#fitTimer()
  }

  #add<Watch>(watches: SetMap<string, Watch>, topic: string, watch: Watch): () => void {
    watches.add(topic, watch)
    this.#poller.onWatching?.()
    this.#timer ??= setInterval(() => {
      this.#poller.onWatching?.()
      void this.poll()
    }, this.#poller.everyMs)
    this.#fitTimer()
    return () => {
      watches.delete(topic, watch)
      this.#fitTimer()
    }
  }

  /** A waiting call keeps the process alive, a watch on a run does not, and no watch needs no poll. */
  #fitTimer(): void {
    if (!this.#timer) return
    if (!this.#approvals.isEmpty) return void this.#timer.ref?.()
    if (!this.#runs.isEmpty) return void this.#timer.unref?.()
    clearInterval(this.#timer)
    this.#timer = undefined
    this.#poller.onIdle?.()
  }

  #ended(id: string, decided?: StoredApproval): void {
    for (const watch of Array.from(this.#approvals.get(id))) {
      // The same news may come again, from the announcement that follows a local write.
      if (watch.told) continue
      watch.told = decided !== undefined
      watch.wake(decided)
    }
  }

  #wakeRun(watch: RunWatch): void {
    const topic = stopTopic(watch)
    if (!this.#runs.get(topic).has(watch)) return
    this.#runs.delete(topic, watch)
    this.#fitTimer()
    watch.wake()
  }

  async #checkApprovals(): Promise<void> {
    if (this.#approvals.isEmpty) return
    for (const watch of await this.#poller.findEnded([...this.#approvals.values()])) {
      if (this.#approvals.get(watch.id).has(watch)) watch.wake()
    }
  }

  async #checkRuns(watches: readonly RunWatch[]): Promise<void> {
    if (watches.length === 0) return
    for (const watch of await this.#poller.findStopped(watches)) this.#wakeRun(watch)
  }
}
