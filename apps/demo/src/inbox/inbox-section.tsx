import { APPROVER } from 'mock-agent/users'
import type { ReactElement } from 'react'
import { hasRealServer } from '../api.ts'
import { Section } from '../section.tsx'
import { ApproverInbox } from './approver-inbox.tsx'

const ownTab = (
  <a href="?view=inbox" target="_blank" className="underline hover:text-ink">
    Open in a tab
  </a>
)

/** The second person's inbox, beside the chat. */
export function InboxSection(): ReactElement {
  return (
    <Section title={`Inbox of ${APPROVER}`} detail={hasRealServer ? ownTab : 'Another user'}>
      <ApproverInbox />
    </Section>
  )
}
