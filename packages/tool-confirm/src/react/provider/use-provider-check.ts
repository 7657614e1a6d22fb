'use client'
import { useEffect } from 'react'
import type { ConfirmationStore } from '../../core/store/store-api.ts'

/** The stores that have been given to a provider. */
export const providedStores: WeakSet<ConfirmationStore> = new WeakSet()

/** A provider that mounts with the first message gets this long. */
const GRACE_MS = 1000

/** Complains if a call waits in a store that no provider has, where it would get no buttons. */
export function useProviderCheck(store: ConfirmationStore): void {
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    function check(): void {
      const waits = (): boolean => store.list().some(({ status }) => status === 'pending')
      if (providedStores.has(store) || !waits()) return
      console.error(
        "tool-confirm: a call waits with no buttons. Pass the chat's store to <ToolConfirmationProvider store={chat.store}>.",
      )
    }
    const stop = store.watch(() => {
      clearTimeout(timer)
      if (!providedStores.has(store)) timer = setTimeout(check, GRACE_MS)
    })
    return () => {
      stop()
      clearTimeout(timer)
    }
  }, [store])
}
