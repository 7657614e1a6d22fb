'use client'
import { useEffect } from 'react'
import { isOpen } from '../core/transition.ts'
import { useKit } from '../react/context.ts'

/** How often a list is read again, for changes that this page does not see happen. */
export const REFRESH_MS = 3000

/** Decisions that end together cause one refresh. */
const GATHER_MS = 50

/** Calls `refetch` whenever an approval ends. */
export function useRefreshOnDecision(refetch: () => unknown): void {
  const { store } = useKit()
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    const stop = store.watch((ref) => {
      const status = store.get(ref)?.status
      if (!status || isOpen(status)) return
      clearTimeout(timer)
      timer = setTimeout(refetch, GATHER_MS)
    })
    return () => {
      stop()
      clearTimeout(timer)
    }
  }, [store, refetch])
}
