'use client'
import { useEffect } from 'react'
import type { ConfirmationStore } from '../../core/store/store-api.ts'

/** A provider that mounts with the first message gets this long. */
const GRACE_MS = 1000

/** Complains if a call waits in a store that no provider has, where it would get no buttons. */
export function useProviderCheck(store: ConfirmationStore): void {
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    function check(): void {
      const waits = (): boolean => store.list().some(({ status }) => status === 'pending')
      if (store.isProvided || !waits()) return
      console.error(
        "tool-confirm: a call waits with no buttons. Pass the chat's store to <ToolConfirmationProvider store={chat.store}>.",
      )
    }
    const stop = store.watch(() => {
      clearTimeout(timer)
      if (!store.isProvided) timer = setTimeout(check, GRACE_MS)
    })
    return () => {
      stop()
      clearTimeout(timer)
    }
  }, [store])
}
