'use client'
import { useQueryClient } from '@tanstack/react-query'
import { useCallback } from 'react'
import type { GateEndpoint } from '../client/endpoint.ts'
import type { Rule } from '../core/types.ts'
import { useLatest } from '../react/internal/use-latest.ts'
import { deleteRule } from './gate-api.ts'
import { queryKeyOf } from './use-gate-list.ts'

/**
 * A stable function that revokes one of the gate's rules, for `RevokeProvider`. It is a plain
 * request, never a queued mutation: offline, it rejects.
 */
export function useRevokeRule(endpoint: GateEndpoint): (id: string) => Promise<void> {
  const client = useQueryClient()
  const latest = useLatest(endpoint)
  return useCallback(
    async (id) => {
      const queryKey = queryKeyOf(latest.current, 'rules')
      await deleteRule(latest.current, id)
      client.setQueriesData<Rule[]>({ queryKey }, (rules) =>
        rules?.filter((rule) => rule.id !== id),
      )
      void client.invalidateQueries({ queryKey })
    },
    [client, latest],
  )
}
