import type { CallRef } from '../types.ts'

/** One string for a call. JSON keeps the parts apart, whatever characters they hold. */
export const keyOf = ({ scope, approvalId, toolCallId, occurrence = 0 }: CallRef): string =>
  JSON.stringify(approvalId ? [scope, approvalId] : [scope, toolCallId, occurrence])

/** Adds an item to the set under a key, until the returned function is called. */
export const addUnder = <Item>(
  sets: Map<string, Set<Item>>,
  key: string,
  item: Item,
): (() => void) => {
  const items = sets.get(key) ?? new Set()
  sets.set(key, items.add(item))
  return () => {
    if (items.delete(item) && !items.size) sets.delete(key)
  }
}
