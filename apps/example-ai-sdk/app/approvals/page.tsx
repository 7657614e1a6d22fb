import type { ReactElement } from 'react'
import { Inbox } from './inbox.tsx'

export default async function Page({
  searchParams,
}: {
  searchParams: Promise<{ id?: string }>
}): Promise<ReactElement> {
  const { id } = await searchParams
  return (
    <>
      <header>
        <h1>Approvals</h1>
        <span className="muted">You are finance-lead here.</span>
        {id && <a href="/approvals">All requests</a>}
      </header>
      <main className="approvals">
        <Inbox approvalId={id} />
      </main>
    </>
  )
}
