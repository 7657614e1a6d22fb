/** Listeners by topic. A topic has very few, so each list is copied when it changes. */
export class Listeners<Listener> {
  readonly #byTopic = new Map<string, Listener[]>()

  get isEmpty(): boolean {
    return this.#byTopic.size === 0
  }

  add(topic: string, listener: Listener): void {
    this.#byTopic.set(topic, this.of(topic).concat([listener]))
  }

  /** Returns whether the listener was there. */
  delete(topic: string, listener: Listener): boolean {
    const all = this.of(topic)
    const index = all.indexOf(listener)
    if (index === -1) return false
    if (all.length === 1) this.#byTopic.delete(topic)
    else this.#byTopic.set(topic, all.toSpliced(index, 1))
    return true
  }

  of(topic: string): readonly Listener[] {
    return this.#byTopic.get(topic) ?? []
  }

  all(): Listener[] {
    return [...this.#byTopic.values()].flat()
  }

  clear(): void {
    this.#byTopic.clear()
  }
}
