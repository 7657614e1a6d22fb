import type { ReactElement } from 'react'
import { PendingApprovals, ToolGroup } from 'tool-confirm'
import { ToolCard } from 'tool-confirm/cards'
import type { ApprovalRequest } from 'tool-confirm/core'
import * as calls from './calls.ts'
import { accept, partOf, SCOPE } from './calls.ts'
import type { Given } from './stage.tsx'

/** A built-in card for each request. */
export function Cards({ requests }: { requests: ApprovalRequest[] }): ReactElement[] {
  return requests.map((request) => (
    <ToolCard key={request.approvalId} scope={SCOPE} part={partOf(request)} />
  ))
}

/** The approvals that `Gallery` draws. */
export const galleryGiven: Given = (run) => {
  const rule = { id: 'rule', covers: 'web_search' }
  const requests: ApprovalRequest[] = [
    { ...calls.search, outcome: { status: 'allowed', by: 'rule', rule } },
    {
      ...calls.python,
      outcome: { status: 'denied', by: 'user', reason: 'Use the report instead.' },
    },
    calls.edit,
    calls.disguised,
    { ...calls.issue, agent: 'triage', message: 'Everyone in the project will see this.' },
  ]
  for (const request of requests) void run.ask([request], accept)
}

/** Most of the kit on one page. */
export function Gallery(): ReactElement {
  const done = partOf(calls.search, { state: 'done', result: calls.searchResult })
  const grouped = [calls.edit, calls.disguised]
  return (
    <>
      <ToolCard scope={SCOPE} part={done} />
      <ToolCard scope={SCOPE} part={partOf(calls.python)} />
      <ToolGroup scope={SCOPE} calls={grouped}>
        <Cards requests={grouped} />
      </ToolGroup>
      <PendingApprovals />
    </>
  )
}
