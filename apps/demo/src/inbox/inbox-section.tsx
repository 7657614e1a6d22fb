'use client'
import { APPROVER, ASKER, linkTo } from 'mock-agent/users'
import { type ReactElement, useState } from 'react'
import { hasRealServer } from '../api.ts'
import { Section } from '../section.tsx'
import { Segments } from '../segments.tsx'
import { UserInbox } from './user-inbox.tsx'

const VIEWS = [
  { id: 'approver', label: 'Approver' },
  { id: 'link', label: 'Their link' },
  { id: 'asker', label: 'Asker' },
]

/** The inbox beside the chat: the approver's, the asker's, or the page that a link to a call opens. */
export function InboxSection({ approvalId }: { approvalId: string }): ReactElement {
  const [view, setView] = useState('approver')
  const linked = view === 'link' ? approvalId : undefined
  const user = view === 'asker' ? ASKER : APPROVER
  const address = linked ? linkTo(linked) : `?view=inbox&as=${user}`
  const ownTab = (
    <a href={address} target="_blank" className="underline hover:text-ink">
      Open in a tab
    </a>
  )
  return (
    <Section title={`Inbox of ${user}`} detail={hasRealServer && ownTab}>
      <Segments options={VIEWS} chosen={view} onChange={setView} />
      {/* The tab's title counts what waits for the user who chats. */}
      <UserInbox user={user} approvalId={linked} titleCount={false} className="mt-3" />
    </Section>
  )
}
