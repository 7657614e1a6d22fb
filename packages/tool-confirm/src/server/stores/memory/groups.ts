const NONE: ReadonlySet<never> = new Set()

/** Sets of values by key. A key with no values takes no room. */
export class Groups<Key, Value> {
  readonly #sets = new Map<Key, Set<Value>>()

  get isEmpty(): boolean {
    return this.#sets.size === 0
  }

  add(key: Key, value: Value): void {
    const set = this.#sets.get(key)
    if (set) set.add(value)
    else this.#sets.set(key, new Set<Value>().add(value))
  }

  delete(key: Key, value: Value): void {
    const set = this.#sets.get(key)
    if (set?.delete(value) && set.size === 0) this.#sets.delete(key)
  }

  /** A key's values, in the order in which they were added. */
  get(key: Key): ReadonlySet<Value> {
    return this.#sets.get(key) ?? NONE
  }
}
