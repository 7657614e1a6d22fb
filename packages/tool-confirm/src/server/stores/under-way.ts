/** Lets those who want the same work done at the same time share one run of it. */
export class UnderWay {
  readonly #runs = new Map<string, Promise<unknown>>()

  async join(key: string, work: () => Promise<unknown>): Promise<void> {
    const run = this.#runs.get(key) ?? work().finally(() => this.#runs.delete(key))
    this.#runs.set(key, run)
    await run
  }
}
