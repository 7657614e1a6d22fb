/** A map that forgets its oldest entry when it grows past a size. */
export class Recent<Value> extends Map<string, Value> {
  readonly #maxSize: number

  constructor(maxSize: number) {
    super()
    this.#maxSize = maxSize
  }

  override set(key: string, value: Value): this {
    super.set(key, value)
    if (this.size > this.#maxSize) this.delete(this.keys().next().value!)
    return this
  }
}
