const NONE: ReadonlySet<never> = new Set()

/** Items in groups, by key. A group that empties is forgotten. */
export class SetMap<Key, Item> {
  readonly #groups = new Map<Key, Set<Item>>()

  get isEmpty(): boolean {
    return this.#groups.size === 0
  }

  get(key: Key): ReadonlySet<Item> {
    return this.#groups.get(key) ?? NONE
  }

  add(key: Key, item: Item): void {
    this.#groups.set(key, (this.#groups.get(key) ?? new Set<Item>()).add(item))
  }

  delete(key: Key, item: Item): void {
    const group = this.#groups.get(key)
    if (group?.delete(item) && group.size === 0) this.#groups.delete(key)
  }

  /** Every item, the oldest group first. */
  *values(): Generator<Item> {
    for (const group of this.#groups.values()) yield* group
  }
}
