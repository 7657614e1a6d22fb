'use client'
import {
  type InfiniteData,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
} from '@tanstack/react-query'
import { useMemo } from 'react'
import type { GateEndpoint } from '../client/endpoint.ts'
import {
  getInboxPage,
  getLinkedCall,
  type InboxItems,
  type InboxListName,
} from '../client/inbox.ts'
import type { Listed } from './inbox-list.ts'
import { useListOptions } from './use-gate-list.ts'

/** The loaded pages of one of the inbox's lists. */
export type Pages = UseInfiniteQueryResult<InfiniteData<InboxItems>>

function usePages(endpoint: GateEndpoint, list: InboxListName, approvalId?: string): Pages {
  return useInfiniteQuery({
    ...useListOptions(endpoint, list),
    enabled: list === 'inbox' || !approvalId,
    // The count in the title is for a tab that is not in front.
    refetchIntervalInBackground: list === 'inbox' && !approvalId,
    queryFn: ({ pageParam }) =>
      approvalId ? getLinkedCall(endpoint, approvalId) : getInboxPage(endpoint, list, pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
  })
}

function callsIn(data: Pages['data']): Listed['inbox'] {
  return data?.pages.flatMap((page) => page.calls) ?? []
}

/**
 * Polls the inbox's lists or, with an id, that one call in place of them. `listed` is absent until
 * the first list has loaded, and is new after each reading of it.
 */
export function useInboxPages(
  endpoint: GateEndpoint,
  approvalId?: string,
): { pages: Record<InboxListName, Pages>; listed?: Listed } {
  const inbox = usePages(endpoint, 'inbox', approvalId)
  const requests = usePages(endpoint, 'requests', approvalId)
  const decisions = usePages(endpoint, 'decisions', approvalId)
  const listed = useMemo(
    () =>
      inbox.data && {
        inbox: callsIn(inbox.data),
        requests: callsIn(requests.data),
        decisions: callsIn(decisions.data),
      },
    // oxlint-disable-next-line react/exhaustive-deps -- each reading prompts a look at unlisted calls
    [inbox.data, inbox.dataUpdatedAt, requests.data, decisions.data],
  )
  return { pages: { inbox, requests, decisions }, listed }
}
