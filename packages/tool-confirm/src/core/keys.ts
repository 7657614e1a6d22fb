import type { CallRef } from './types.ts'

/** One string for a call. JSON keeps the parts apart, whatever characters they hold. */
export function keyOf({ scope, approvalId, toolCallId, occurrence = 0 }: CallRef): string {
  return JSON.stringify(approvalId ? [scope, approvalId] : [scope, toolCallId, occurrence])
}

/** Adds an item to the list under a key, until the returned function is called. */
export function addUnder<Item>(lists: Map<string, Item[]>, key: string, item: Item): () => void {
  lists.set(key, [...(lists.get(key) ?? []), item])
  return () => {
    const others = lists.get(key)?.filter((other) => other !== item)
    if (others?.length) lists.set(key, others)
    else lists.delete(key)
  }
}
