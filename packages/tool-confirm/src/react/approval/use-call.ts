'use client'
import { useMemo, useSyncExternalStore } from 'react'
import { keyOf } from '../../core/approval/keys.ts'
import type { Approval, CallRef } from '../../core/types.ts'
import { useKit } from '../provider/context.ts'

/** One call's approval, if it has one. It is client state: on a server there is none. */
export const useCall = (call: CallRef): Approval | undefined => {
  const { store } = useKit()
  const key = keyOf(call)
  const subscribe = useMemo(
    () => (listener: () => void) => store.subscribe(call, listener),
    // oxlint-disable-next-line react/exhaustive-deps -- a call is compared by its key
    [store, key],
  )
  return useSyncExternalStore(
    subscribe,
    () => store.get(call),
    () => undefined,
  )
}
