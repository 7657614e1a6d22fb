'use client'
import { useInfiniteQuery } from '@tanstack/react-query'
import type { ReactElement } from 'react'
import type { GateEndpoint } from '../client/endpoint.ts'
import { Button } from '../react/internal/button.tsx'
import { queryLabels } from '../react/labels/query-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'
import { AuditItem } from './audit-item.tsx'
import { auditRows } from './audit-rows.ts'
import { getAudit } from './gate-api.ts'
import { Panel } from './panel.tsx'
import { useListOptions, useRefreshOnChange } from './use-gate-list.ts'

/** Props of `AuditLog`. */
export interface AuditLogProps extends GateEndpoint {
  className?: string
}

/** The signed-in user's calls, newest first, with each decision's receipt. */
export function AuditLog({ className, ...endpoint }: AuditLogProps): ReactElement {
  const t = useLabels(queryLabels)
  const query = useInfiniteQuery({
    ...useListOptions(endpoint, 'audit'),
    queryFn: ({ pageParam }) => getAudit(endpoint, pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
  })
  const { data, error, hasNextPage, fetchNextPage, isFetchingNextPage } = query
  useRefreshOnChange(query.refetch)
  const rows = data && auditRows(data.pages.flatMap((page) => page.events))
  return (
    <Panel
      name="audit"
      title={t('auditTitle')}
      className={className}
      items={rows?.map((row) => (
        <AuditItem key={row.key} row={row} />
      ))}
      empty={t('noEvents')}
      failure={error}
    >
      {hasNextPage && (
        <Button busy={isFetchingNextPage} onClick={() => void fetchNextPage()}>
          {t('showOlder')}
        </Button>
      )}
    </Panel>
  )
}
