/** A queue of the newest values, bounded in count and in size, whose values keep their numbers. */
export class Ring<T> {
  /** The number of the oldest value. */
  first = 0
  /** The number that the next value gets. */
  end = 0
  #size = 0
  readonly #slots: ({ value: T; size: number } | undefined)[] = []
  readonly #maxCount: number
  readonly #maxSize: number
  readonly #onDrop: ((value: T) => void) | undefined

  constructor(maxCount: number, maxSize: number, onDrop?: (value: T) => void) {
    this.#maxCount = maxCount
    this.#maxSize = maxSize
    this.#onDrop = onDrop
  }

  push(value: T, size: number): void {
    this.dropWhile(
      () => this.end - this.first === this.#maxCount || this.#size + size > this.#maxSize,
    )
    this.#slots[this.end++ % this.#maxCount] = { value, size }
    this.#size += size
  }

  at(number: number): T {
    return this.#slots[number % this.#maxCount]!.value
  }

  /** Drops the oldest value for as long as it must go. */
  dropWhile(mustGo: (oldest: T) => boolean): void {
    while (this.first < this.end && mustGo(this.at(this.first))) {
      const place = this.first++ % this.#maxCount
      const { value, size } = this.#slots[place]!
      this.#slots[place] = undefined
      this.#size -= size
      this.#onDrop?.(value)
    }
  }
}
