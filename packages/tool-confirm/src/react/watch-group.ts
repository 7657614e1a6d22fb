import type { ConfirmationStore } from '../core/store-api.ts'
import { isOpen } from '../core/transition.ts'
import type { CallRef } from '../core/types.ts'

/** The open members of a group, kept up to date one change at a time. */
export interface GroupWatch {
  /** Each open member, with how many had arrived once it did. */
  waiting: Map<CallRef, number>
  subscribe: (listener: () => void) => () => void
  /** The same pair until one of its numbers changes. */
  snapshot: () => readonly [waiting: number, arrivals: number]
}

/** The snapshot of a group in which nothing has waited. */
export const QUIET = [0, 0] as const

/** Follows the given calls in a store. */
export function watchGroup(store: ConfirmationStore, refs: CallRef[]): GroupWatch {
  const waiting = new Map<CallRef, number>()
  let counts: readonly [number, number] = QUIET

  function read(ref: CallRef): void {
    let [, arrivals] = counts
    if (!isOpen(store.get(ref)?.status)) waiting.delete(ref)
    else if (!waiting.has(ref)) waiting.set(ref, ++arrivals)
    if (waiting.size !== counts[0]) counts = [waiting.size, arrivals]
  }

  refs.forEach(read)
  return {
    waiting,
    snapshot: () => counts,
    subscribe(listener) {
      refs.forEach(read)
      const stops = refs.map((ref) =>
        store.subscribe(ref, () => {
          read(ref)
          listener()
        }),
      )
      return () => stops.forEach((stop) => stop())
    },
  }
}
