'use client'
import { useEffect } from 'react'
import { useKit } from '../react/provider/context.ts'

/** How often a list is read again, for changes that this page does not see happen. */
export const REFRESH_MS = 3000

/** Changes that come together cause one refresh. */
const GATHER_MS = 50

/** Calls `refetch` whenever an approval starts to wait, or ends. */
export function useRefreshOnChange(refetch: () => unknown): void {
  const { store } = useKit()
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    const stop = store.watch((ref) => {
      const status = store.get(ref)?.status
      if (!status || status === 'staged' || status === 'sending') return
      clearTimeout(timer)
      timer = setTimeout(refetch, GATHER_MS)
    })
    return () => {
      stop()
      clearTimeout(timer)
    }
  }, [store, refetch])
}
