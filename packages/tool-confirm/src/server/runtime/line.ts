function ignore(): void {}

/** Lets work run at the same time, and hands its results over in the order in which it began. */
export class Line {
  #last: Promise<void> | undefined

  /** Settles as `work` does, but after all that joined before it. */
  join<T>(work: Promise<T>): Promise<T> {
    work.catch(ignore)
    const turn = this.#last?.then(() => work) ?? work
    this.#last = turn.then(ignore, ignore)
    return turn
  }
}
