import type { ConfirmationStore } from '../../core/store/store-api.ts'
import { isOpen } from '../../core/approval/status.ts'
import type { CallRef } from '../../core/types.ts'

/** A store of the open members of a group. Its list is the same until one comes or goes. */
export type GroupWatch = [subscribe: (listener: () => void) => () => void, list: () => CallRef[]]

/** Follows the given calls, reading from the store only the one that has changed. */
export const watchGroup = (store: ConfirmationStore, refs: CallRef[]): GroupWatch => {
  const waiting = new Set<CallRef>()
  let list: CallRef[] | undefined

  const read = (ref: CallRef): void => {
    if (isOpen(store.get(ref)?.status) === waiting.has(ref)) return
    if (!waiting.delete(ref)) waiting.add(ref)
    list = undefined
  }

  const subscribe = (listener: () => void): (() => void) => {
    refs.forEach(read)
    const stops = refs.map((ref) =>
      store.subscribe(ref, () => {
        read(ref)
        listener()
      }),
    )
    return () => stops.forEach((stop) => stop())
  }

  refs.forEach(read)
  return [subscribe, () => (list ??= [...waiting])]
}
