'use client'
import { useEffect, useId } from 'react'
import type { GateEndpoint } from '../client/endpoint.ts'
import { RequestError } from '../client/errors.ts'
import { useKit } from '../react/provider/context.ts'
import { queryKeyOf } from './gate-api.ts'

/** How often a list is read again, for changes that this page does not see happen. */
const REFRESH_MS = 3000

/** Changes that come together cause one refresh. */
const GATHER_MS = 50

interface ListOptions {
  queryKey: unknown[]
  refetchInterval: number
  networkMode: 'always'
  retry: false
  gcTime: 0
}

/** The query options of one of the gate's lists. Each panel has its own, which goes when it does. */
export function useListOptions(endpoint: GateEndpoint, list: string): ListOptions {
  return {
    // A shared cache would show one person's list to the next who signs in.
    queryKey: queryKeyOf(endpoint, list, useId()),
    refetchInterval: REFRESH_MS,
    networkMode: 'always',
    retry: false,
    gcTime: 0,
  }
}

/** Whether the gate has said that this page may no longer see a list. */
export function isShutOut(error: Error): boolean {
  return error instanceof RequestError && (error.status === 401 || error.status === 403)
}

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
