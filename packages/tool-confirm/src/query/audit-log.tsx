'use client'
import { type ReactElement, useContext } from 'react'
import type { GateEndpoint } from '../client/endpoint.ts'
import { getFromGate } from '../client/schemas.ts'
import { DescribeContext } from '../react/provider/describe.ts'
import { AuditItem } from './audit-item.tsx'
import { auditRows } from './audit-rows.ts'
import { auditSchema } from './gate-api.ts'
import { NextPage, Panel } from './panel.tsx'
import { usePages, useRefreshOnChange, useRules, useUnlessShutOut } from './use-gate-list.ts'

/** Props of `AuditLog`. */
export interface AuditLogProps extends GateEndpoint {
  className?: string
}

/** The signed-in user's calls, newest first, with each decision's receipt. */
export function AuditLog({ className, ...endpoint }: AuditLogProps): ReactElement {
  const describe = useContext(DescribeContext)
  const read = usePages(endpoint, 'audit', (cursor) =>
    getFromGate(endpoint, 'audit', auditSchema, { cursor }),
  )
  const pages = useUnlessShutOut(read)
  useRefreshOnChange(pages.refetch)
  const events = pages.data?.pages.flatMap((page) => page.events)
  // `describe` may need what a rule pins in order to word a pick.
  const hasPick = !!events?.some(({ rule }) => rule?.parts?.[0]?.kind === 'picked')
  const { data: standing } = useRules(endpoint, !!describe && hasPick)
  const rules = new Map(standing?.map((rule) => [rule.id, rule]))
  const items =
    events && auditRows(events).map((row) => <AuditItem key={row.key} row={row} rules={rules} />)
  return (
    <Panel name="audit" className={className} items={items} empty="noEvents" failure={pages.error}>
      <NextPage of={pages} label="showOlder" />
    </Panel>
  )
}
