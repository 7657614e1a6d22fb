/** A value, or a promise of it. */
export type Awaitable<T> = T | Promise<T>

/** Calls `next` with a value at once, or with a promise's value when it comes. */
export function andThen<T, Next>(
  value: Awaitable<T>,
  next: (value: T) => Awaitable<Next>,
): Awaitable<Next> {
  return value instanceof Promise ? value.then(next) : next(value)
}
