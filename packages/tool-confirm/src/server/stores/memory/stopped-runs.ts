import { SetMap } from '../../../core/set-map.ts'
import type { RunKey } from '../contract.ts'
import { Ring } from './ring.ts'

const MAX_RUNS = 40_000
const MAX_CHARACTERS = 16_000_000

function nameOf({ user, session, scope }: RunKey): string {
  return JSON.stringify([user, session, scope])
}

/** The newest runs that were stopped, and who watches for more. */
export class StoppedRuns {
  readonly #names = new Set<string>()
  readonly #newest: Ring<{ run: RunKey; until: number }>
  readonly #watchers = new SetMap<string, () => void>()

  constructor(onForget: (run: RunKey) => void) {
    this.#newest = new Ring(MAX_RUNS, MAX_CHARACTERS, ({ run }) => {
      this.#names.delete(nameOf(run))
      onForget(run)
    })
  }

  add(run: RunKey, until: number): void {
    const name = nameOf(run)
    if (this.#names.has(name)) return
    this.#names.add(name)
    this.#newest.push({ run: { ...run }, until }, name.length)
    this.#wake(name)
  }

  has(run: RunKey): boolean {
    return this.#names.size > 0 && this.#names.has(nameOf(run))
  }

  watch(run: RunKey, wake: () => void): () => void {
    const name = nameOf(run)
    this.#watchers.add(name, wake)
    if (this.#names.has(name)) queueMicrotask(() => this.#wake(name))
    return () => this.#watchers.delete(name, wake)
  }

  expire(now: number): void {
    this.#newest.dropWhile(({ until }) => until <= now)
  }

  #wake(name: string): void {
    for (const wake of Array.from(this.#watchers.get(name))) {
      this.#watchers.delete(name, wake)
      wake()
    }
  }
}
