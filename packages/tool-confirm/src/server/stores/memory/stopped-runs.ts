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
  readonly #newest: Ring<string>
  readonly #watchers = new SetMap<string, () => void>()

  constructor(onForget: (run: RunKey) => void) {
    this.#newest = new Ring(MAX_RUNS, MAX_CHARACTERS, (name) => {
      this.#names.delete(name)
      const [user, session, scope] = JSON.parse(name) as [string, string, string]
      onForget({ user, session, scope })
    })
  }

  add(run: RunKey, keepUntil: number): void {
    const name = nameOf(run)
    if (this.#names.has(name)) return
    this.#names.add(name)
    this.#newest.push(name, name.length, keepUntil)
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
    this.#newest.expire(now)
  }

  #wake(name: string): void {
    for (const wake of Array.from(this.#watchers.get(name))) {
      this.#watchers.delete(name, wake)
      wake()
    }
  }
}
