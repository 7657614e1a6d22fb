import { APPROVER } from 'mock-agent/users'
import type { ReactElement } from 'react'
import { ApproverInbox } from './approver-inbox.tsx'

/** The page of the second person, who has no chat. */
export function InboxPage(): ReactElement {
  return (
    <main className="min-h-dvh">
      <div className="mx-auto max-w-180 px-4 py-10 sm:px-6">
        <h1 className="text-[26px]/8 font-semibold tracking-tight">Inbox</h1>
        <p className="mt-2 mb-6 text-[15px]/6 text-soft">
          Signed in as {APPROVER}, who approves other people’s refunds.
        </p>
        <ApproverInbox chatUrl={({ session }) => `?chat=${encodeURIComponent(session)}`} />
      </div>
    </main>
  )
}
