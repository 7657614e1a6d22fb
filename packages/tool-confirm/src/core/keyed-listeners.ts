import type { CallRef } from './types.ts'

/** One string for a call. JSON keeps the parts apart, whatever characters they hold. */
export function keyOf({ scope, approvalId, toolCallId, occurrence = 0 }: CallRef): string {
  return JSON.stringify(approvalId ? [scope, approvalId] : [scope, toolCallId, occurrence])
}

/** Listeners by call, so that a change reaches only those concerned. */
export interface KeyedListeners {
  subscribe: (ref: CallRef, listener: () => void) => () => void
  /** Tells the listeners under both of a call's names. */
  notify: (ref: CallRef) => void
}

/** Makes an empty set of listeners. */
export function createKeyedListeners(): KeyedListeners {
  const listeners = new Map<string, (() => void)[]>()
  return {
    subscribe(ref, listener) {
      const key = keyOf(ref)
      listeners.set(key, [...(listeners.get(key) ?? []), listener])
      return () => {
        const others = listeners.get(key)?.filter((other) => other !== listener)
        if (others?.length) listeners.set(key, others)
        else listeners.delete(key)
      }
    },
    notify(ref) {
      for (const name of [ref, { ...ref, approvalId: undefined }]) {
        for (const listener of listeners.get(keyOf(name)) ?? []) listener()
      }
    },
  }
}
