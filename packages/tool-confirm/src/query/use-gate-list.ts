'use client'
import { useEffect, useId } from 'react'
import type { GateEndpoint } from '../client/endpoint.ts'
import { RequestError } from '../client/errors.ts'
import { useKit } from '../react/provider/context.ts'
import { queryKeyOf } from './gate-api.ts'

/** A list is read again every three seconds, for changes that this page does not see happen. */
const POLLING = { refetchInterval: 3000, networkMode: 'always', retry: false, gcTime: 0 } as const

/** Changes that come together cause one refresh. */
const GATHER_MS = 50

type ListOptions = typeof POLLING & { queryKey: unknown[] }

/** The query options of one of the gate's lists. Each panel has its own, which goes when it does. */
export function useListOptions(endpoint: GateEndpoint, list: string): ListOptions {
  // A shared cache would show one person's list to the next who signs in.
  return { ...POLLING, queryKey: queryKeyOf(endpoint, list, useId()) }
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
