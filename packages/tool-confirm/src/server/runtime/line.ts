/** Lets work run at the same time, and hands its results over in the order in which it began. */
export class Line {
  #last: Promise<unknown> | undefined

  /** Settles as `work` does, but after all that joined before it. */
  join<T>(work: Promise<T>): Promise<T> {
    const settled = work.catch(() => {})
    const turn = this.#last?.then(() => settled) ?? settled
    this.#last = turn
    return turn.then(() => work)
  }
}
