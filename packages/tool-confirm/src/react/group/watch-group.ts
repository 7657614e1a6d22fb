import { isOpen } from '../../core/approval/status.ts'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import type { CallRef } from '../../core/types.ts'
import { needsApprover } from '../text/status-text.ts'

/** The open members of a group, in the shape that `useSyncExternalStore` takes. */
export interface GroupWatch {
  subscribe: (listener: () => void) => () => void
  /** The same array until a member comes or goes. */
  getWaiting: () => CallRef[]
  /** How many of them wait for a second person. */
  countForApprovers: () => number
}

/** Follows the given calls, reading from the store only the one that has changed. */
export function watchGroup(store: ConfirmationStore, refs: CallRef[]): GroupWatch {
  const waiting = new Set<CallRef>()
  const forApprovers = new Set<CallRef>()
  let snapshot: CallRef[] | undefined

  function read(ref: CallRef): void {
    const approval = store.get(ref)
    const waits = !!approval && isOpen(approval.status)
    if (waits === waiting.has(ref)) return
    if (waits) waiting.add(ref)
    else waiting.delete(ref)
    if (waits && needsApprover(approval)) forApprovers.add(ref)
    else forApprovers.delete(ref)
    snapshot = undefined
  }

  refs.forEach(read)
  return {
    getWaiting: () => (snapshot ??= [...waiting]),
    countForApprovers: () => forApprovers.size,
    subscribe(listener) {
      // A member may have changed between the render and now.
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
