'use client'
import { useInfiniteQuery, useQuery } from '@tanstack/react-query'
import { type ReactElement, useContext, useState } from 'react'
import type { GateEndpoint } from '../client/endpoint.ts'
import type { Rule } from '../core/types.ts'
import { Button } from '../react/internal/button.tsx'
import { queryLabels } from '../react/labels/query-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'
import { DescribeContext } from '../react/provider/describe.ts'
import { AuditItem } from './audit-item.tsx'
import { auditRows } from './audit-rows.ts'
import { getAudit, type LogEvent, rulesGetter } from './gate-api.ts'
import { Panel } from './panel.tsx'
import { useListOptions, useRefreshOnChange } from './use-gate-list.ts'

/** Props of `AuditLog`. */
export interface AuditLogProps extends GateEndpoint {
  className?: string
}

/** The user's rules by id, where `describe` may need what they pin in order to word a pick. */
function useStandingRules(endpoint: GateEndpoint, events: LogEvent[] = []): Map<string, Rule> {
  const describe = useContext(DescribeContext)
  const [getRules] = useState(rulesGetter)
  const { data = [] } = useQuery({
    ...useListOptions(endpoint, 'rules'),
    queryFn: () => getRules(endpoint),
    enabled: !!describe && events.some(({ rule }) => rule?.parts?.[0]?.kind === 'picked'),
  })
  return new Map(data.map((rule) => [rule.id, rule]))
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
  const events = data?.pages.flatMap((page) => page.events)
  const rows = events && auditRows(events)
  const rules = useStandingRules(endpoint, events)
  return (
    <Panel
      name="audit"
      title={t('auditTitle')}
      className={className}
      items={rows?.map((row) => (
        <AuditItem key={row.key} row={row} rules={rules} />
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
