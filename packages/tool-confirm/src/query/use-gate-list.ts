'use client'
import {
  type InfiniteData,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query'
import { useEffect, useId, useState } from 'react'
import type { GateEndpoint } from '../client/endpoint.ts'
import { RequestError } from '../client/errors.ts'
import type { Rule } from '../core/types.ts'
import { useKit } from '../react/provider/context.ts'
import { rulesGetter } from './gate-api.ts'

/** A list is read again every three seconds, for changes that this page does not see happen. */
const POLLING = { refetchInterval: 3000, networkMode: 'always', retry: false, gcTime: 0 } as const

/** Changes that come together cause one refresh. */
const GATHER_MS = 50

/** The loaded pages of one of the gate's lists. */
export type Pages<Page = unknown> = UseInfiniteQueryResult<InfiniteData<Page>>

/**
 * Hides what a query read before the gate last shut this page out of it, or of one of `together`.
 * A query keeps its data, so a lost connection would bring back the list of someone who signed out.
 */
export function useUnlessShutOut<Query extends UseQueryResult>(
  query: Query,
  together: UseQueryResult[] = [query],
): Query {
  const [shutOutAt, setShutOutAt] = useState(0)
  const refused = together.filter(({ error }) => error && isShutOut(error))
  const latest = Math.max(shutOutAt, ...refused.map(({ errorUpdatedAt }) => errorUpdatedAt))
  if (latest > shutOutAt) setShutOutAt(latest)
  const isHidden = latest > 0 && query.dataUpdatedAt <= latest
  return isHidden ? { ...query, data: undefined, hasNextPage: false } : query
}

/** The cache key of a list. Each panel adds an id, or one person's list would show to the next. */
export function queryKeyOf({ confirmUrl }: GateEndpoint, ...list: string[]): string[] {
  return ['tool-confirm', confirmUrl, ...list]
}

/** Polls the signed-in user's rules. */
export function useRules(endpoint: GateEndpoint, enabled = true): UseQueryResult<Rule[]> {
  const [getRules] = useState(rulesGetter)
  const queryKey = queryKeyOf(endpoint, 'rules', useId())
  const query = useQuery({ ...POLLING, queryKey, queryFn: () => getRules(endpoint), enabled })
  return useUnlessShutOut(query)
}

/** Polls a list that comes in pages. */
export function usePages<Page extends { next?: string }>(
  endpoint: GateEndpoint,
  list: string,
  getPage: (cursor?: string) => Promise<Page>,
  options?: { enabled?: boolean; refetchIntervalInBackground?: boolean },
): Pages<Page> {
  return useInfiniteQuery({
    ...POLLING,
    ...options,
    queryKey: queryKeyOf(endpoint, list, useId()),
    queryFn: ({ pageParam }) => getPage(pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
  })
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
