import type { ReactElement } from 'react'
import { PendingApprovals, ToolGroup } from 'tool-confirm'
import { ToolCard } from 'tool-confirm/cards'
import type { ApprovalRequest } from 'tool-confirm/core'
import * as calls from './calls.ts'
import { partOf, SCOPE } from './calls.ts'
import { ask } from './steps.ts'

/** A built-in card for each request. */
export function cardsOf(...requests: ApprovalRequest[]): ReactElement[] {
  return requests.map((request) => (
    <ToolCard key={request.approvalId} scope={SCOPE} part={partOf(request)} />
  ))
}

const rule = { id: 'rule', covers: 'web_search' }
const grouped = [calls.edit, calls.disguised]

/** The approvals that `gallery` draws. */
export const galleryGiven = [
  ask({ ...calls.search, outcome: { status: 'allowed', by: 'rule', rule } }),
  ask({
    ...calls.python,
    outcome: { status: 'denied', by: 'user', reason: 'Use the report instead.' },
  }),
  ...grouped.map((request) => ask(request)),
  ask({ ...calls.issue, agent: 'triage', message: 'Everyone in the project will see this.' }),
]

/** Most of the kit on one page. */
export const gallery = (
  <>
    <ToolCard
      scope={SCOPE}
      part={partOf(calls.search, { state: 'done', result: calls.searchResult })}
    />
    {cardsOf(calls.python)}
    <ToolGroup scope={SCOPE} calls={grouped.map(({ approvalId }) => ({ approvalId }))}>
      {cardsOf(...grouped)}
    </ToolGroup>
    <PendingApprovals />
  </>
)
