'use client'
import { useInfiniteQuery } from '@tanstack/react-query'
import type { ReactElement } from 'react'
import type { GateEndpoint } from '../client/endpoint.ts'
import { Button } from '../react/internal/button.tsx'
import { queryLabels } from '../react/labels/query-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'
import { AuditItem } from './audit-item.tsx'
import { auditRows } from './audit-rows.ts'
import { getAudit, queryKeyOf } from './gate-api.ts'
import { loadFailure, Panel } from './panel.tsx'
import { REFRESH_MS, useRefreshOnChange } from './use-refresh.ts'
import { useVersionCheck } from './use-version-check.ts'

/** Props of `AuditLog`. */
export interface AuditLogProps extends GateEndpoint {
  className?: string
}

/** The signed-in user's calls, newest first, with each decision's receipt. */
export function AuditLog({ className, ...endpoint }: AuditLogProps): ReactElement {
  useVersionCheck()
  const t = useLabels(queryLabels)
  const { data, error, refetch, hasNextPage, fetchNextPage, isFetchingNextPage } = useInfiniteQuery(
    {
      queryKey: queryKeyOf(endpoint, 'audit'),
      queryFn: ({ pageParam }) => getAudit(endpoint, pageParam),
      initialPageParam: undefined as string | undefined,
      getNextPageParam: (page) => page.next,
      refetchInterval: REFRESH_MS,
      networkMode: 'always',
      retry: false,
    },
  )
  useRefreshOnChange(refetch)
  const rows = data && auditRows(data.pages.flatMap((page) => page.events))
  return (
    <Panel
      name="audit"
      title={t('auditTitle')}
      className={className}
      items={rows?.map((row) => (
        <AuditItem key={row.first.approvalId} row={row} />
      ))}
      empty={t('noEvents')}
      error={loadFailure(error, t)}
    >
      {hasNextPage && (
        <Button busy={isFetchingNextPage} onClick={() => void fetchNextPage()}>
          {t('showOlder')}
        </Button>
      )}
    </Panel>
  )
}
