import type { Awaitable } from '../stores/awaitable.ts'

/** Lets work run at the same time, and hands its results over in the order in which it began. */
export class Line {
  /** Absent while nothing is in line. */
  #last: Promise<void> | undefined

  /** Settles as `work` does, but after all that joined before it. */
  join<T>(work: Awaitable<T>): Awaitable<T> {
    if (!this.#last && !(work instanceof Promise)) return work
    const leave = (): void => {
      if (this.#last === last) this.#last = undefined
    }
    const turn = Promise.allSettled([this.#last, work]).then(() => work)
    const last = turn.then(leave, leave)
    this.#last = last
    return turn
  }
}
