'use client'
import { useEffect, useState } from 'react'
import { checkEndpoint, ENDPOINT_OPTIONS, type GateEndpoint } from '../client/endpoint.ts'
import { watchGate } from '../client/watch-gate.ts'
import { checkOptions, type OptionKinds } from '../core/check-options.ts'
import type { ConfirmationStore } from '../core/store/store-api.ts'
import { useLatest } from '../react/internal/use-latest.ts'
import { syncOf } from './sync.ts'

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

const OPTIONS: OptionKinds = {
  ...ENDPOINT_OPTIONS,
  store: 'object',
  session: 'string',
  intervalMs: 'number',
}

const UNCHECKED: ApprovalSync = { ready: false, error: undefined }

/** Restores waiting calls after a reload, and settles those that were answered somewhere else. */
export function useApprovalSync(options: ApprovalSyncOptions): ApprovalSync {
  checkEndpoint(options)
  checkOptions('useApprovalSync', options, OPTIONS, ['store'])
  const { store, session, confirmUrl, intervalMs = 2000 } = options
  const latest = useLatest(options)
  const [last, setLast] = useState<{ of: unknown[]; sync: ApprovalSync }>()

  useEffect(() => {
    let sync = UNCHECKED
    function onCheck(error?: unknown): void {
      if (sync.ready && !sync.error && !error) return
      sync = { ready: sync.ready || !error, error: error as Error | undefined }
      setLast({ of: [store, session, confirmUrl], sync })
    }
    const watched = { ...syncOf(store, session, () => latest.current), onCheck }
    return watchGate(watched, { firstMs: intervalMs, longestMs: intervalMs }).stop
  }, [store, session, confirmUrl, intervalMs, latest])

  const isCurrent = [store, session, confirmUrl].every((value, index) => value === last?.of[index])
  return last && isCurrent ? last.sync : UNCHECKED
}
