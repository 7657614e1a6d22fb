/**
 * A stand-in for a host's object, with these fields in place of its own. Spreading would lose what is
 * inherited or not enumerable, read each getter only once, and give methods the wrong `this`.
 */
export function overlay<Value extends object>(original: Value, changes: object): Value {
  const copy = { ...changes }
  for (let layer: object | null = original; layer; layer = Reflect.getPrototypeOf(layer)) {
    const isInherited = layer !== original
    for (const key of Reflect.ownKeys(layer).filter((one) => !(one in copy))) {
      const { value, enumerable } = Reflect.getOwnPropertyDescriptor(layer, key)!
      // An own function may be a schema, whose fields `bind` would drop.
      const method = isInherited && typeof value === 'function' && value.bind(original)
      Object.defineProperty(copy, key, {
        get: () => method || Reflect.get(original, key),
        set(next) {
          Reflect.set(original, key, next)
        },
        // The SDKs spread tools too.
        enumerable: enumerable || isInherited,
        configurable: true,
      })
    }
  }
  return copy as Value
}
