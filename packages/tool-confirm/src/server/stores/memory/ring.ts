/** A queue of the newest entries, bounded in count and in size, whose entries keep their numbers. */
export class Ring<T> {
  /** The number of the oldest entry. */
  first = 0
  /** The number that the next entry gets. */
  end = 0
  #size = 0
  readonly #slots: ({ value: T; size: number; until: number } | undefined)[] = []
  readonly #maxCount: number
  readonly #maxSize: number
  readonly #onDrop: ((value: T) => void) | undefined

  constructor(maxCount: number, maxSize: number, onDrop?: (value: T) => void) {
    this.#maxCount = maxCount
    this.#maxSize = maxSize
    this.#onDrop = onDrop
  }

  push(value: T, size: number, until: number): void {
    if (this.end - this.first === this.#maxCount) this.#dropFirst()
    while (this.first < this.end && this.#size + size > this.#maxSize) this.#dropFirst()
    this.#slots[this.end++ % this.#maxCount] = { value, size, until }
    this.#size += size
  }

  at(number: number): T | undefined {
    return this.#slots[number % this.#maxCount]?.value
  }

  /** Drops the entries that were to be kept until `now` or earlier. */
  expire(now: number): void {
    while ((this.#slots[this.first % this.#maxCount]?.until ?? Infinity) <= now) this.#dropFirst()
  }

  #dropFirst(): void {
    const index = this.first++ % this.#maxCount
    const slot = this.#slots[index]
    this.#slots[index] = undefined
    this.#size -= slot?.size ?? 0
    if (slot) this.#onDrop?.(slot.value)
  }
}
