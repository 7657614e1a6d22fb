'use client'
import { useQuery } from '@tanstack/react-query'
import { useId, useMemo } from 'react'
import type { GateEndpoint } from '../client/endpoint.ts'
import type { ConfirmationStore } from '../core/store/store-api.ts'
import { queryKeyOf } from './gate-api.ts'
import { createSync } from './sync.ts'
import { useVersionCheck } from './use-version-check.ts'

/** Options of `useApprovalSync`. */
export interface ApprovalSyncOptions extends GateEndpoint {
  store: ConfirmationStore
  /** Only this chat's calls. Left out, those of every chat of the user. */
  session?: string
  /** The time between checks. 2,000 by default. */
  intervalMs?: number
}

/** How the sync stands. */
export interface ApprovalSync {
  /** The first check has succeeded, so the store holds whatever waits on the server. */
  ready: boolean
  /** Why the latest check failed. */
  error: Error | undefined
}

/** Restores waiting calls after a reload, and settles those that were answered somewhere else. */
export function useApprovalSync({
  store,
  session,
  intervalMs = 2000,
  ...endpoint
}: ApprovalSyncOptions): ApprovalSync {
  useVersionCheck()
  const sync = useMemo(() => createSync(store, session), [store, session])
  const { data, error } = useQuery({
    // Each hook fills its own store, so two hooks must not share one query.
    queryKey: queryKeyOf(endpoint, 'pending', session, useId()),
    queryFn: ({ signal }) => sync(endpoint, signal).then(() => true),
    refetchInterval: intervalMs,
    refetchIntervalInBackground: true,
    refetchOnWindowFocus: 'always',
    networkMode: 'always',
    retry: false,
    gcTime: 0,
  })
  return { ready: data === true, error: error ?? undefined }
}
