'use client'
import { useCallback, useSyncExternalStore } from 'react'
import type { Approval, CallRef } from '../core/types.ts'
import { useKit } from './context.ts'

const nothing = (): undefined => undefined
const noSubscription = (): (() => void) => nothing

/** One call's approval, if it has one. It is client state: on a server there is none. */
export function useCall({
  scope,
  approvalId,
  toolCallId,
  occurrence,
}: CallRef): Approval | undefined {
  const { store } = useKit()
  const subscribe = useCallback(
    (listener: () => void) =>
      store.subscribe({ scope, approvalId, toolCallId, occurrence }, listener),
    [store, scope, approvalId, toolCallId, occurrence],
  )
  return useSyncExternalStore(
    approvalId || toolCallId !== undefined ? subscribe : noSubscription,
    () => store.get({ scope, approvalId, toolCallId, occurrence }),
    nothing,
  )
}
