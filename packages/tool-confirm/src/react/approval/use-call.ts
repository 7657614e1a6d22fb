'use client'
import { useCallback, useSyncExternalStore } from 'react'
import type { Approval, CallRef } from '../../core/types.ts'
import { useKit } from '../provider/context.ts'

const onServer = (): undefined => undefined

/** One call's approval, if it has one. It is client state: on a server there is none. */
export function useCall(call: CallRef): Approval | undefined {
  const { store } = useKit()
  const { scope, approvalId, toolCallId, occurrence } = call
  const subscribe = useCallback(
    (listener: () => void) =>
      store.subscribe({ scope, approvalId, toolCallId, occurrence }, listener),
    [store, scope, approvalId, toolCallId, occurrence],
  )
  return useSyncExternalStore(subscribe, () => store.get(call), onServer)
}
