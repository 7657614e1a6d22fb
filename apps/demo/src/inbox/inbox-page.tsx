import { APPROVER, ASKER } from 'mock-agent/users'
import type { ReactElement } from 'react'
import { UserInbox } from './user-inbox.tsx'

const LINK = 'underline hover:text-ink'

/** The inbox on a page of its own. `id` in the address names one call, and `as=demo` the asker. */
export function InboxPage(): ReactElement {
  const query = new URLSearchParams(location.search)
  const approvalId = query.get('id')
  const [user, other] = query.get('as') === ASKER ? [ASKER, APPROVER] : [APPROVER, ASKER]
  return (
    <main className="min-h-dvh">
      <div className="mx-auto max-w-180 px-4 py-10 sm:px-6">
        <h1 className="text-[26px]/8 font-semibold tracking-tight">
          {approvalId ? 'A request for approval' : 'Inbox'}
        </h1>
        <p className="mt-2 mb-6 text-[15px]/6 text-soft">
          Signed in as {user}.{' '}
          <a className={LINK} href={`?view=inbox&as=${approvalId ? user : other}`}>
            {approvalId ? 'Open the whole inbox' : `Switch to ${other}`}
          </a>
        </p>
        <UserInbox
          user={user}
          approvalId={approvalId}
          chatUrl={({ session }) => `?chat=${encodeURIComponent(session)}`}
        />
      </div>
    </main>
  )
}
