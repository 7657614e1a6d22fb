'use client'
import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { type ReactElement, useState } from 'react'
import { ApprovalInbox } from 'tool-confirm/query'

export function Inbox({ approvalId }: { approvalId?: string }): ReactElement {
  const [client] = useState(() => new QueryClient())
  return (
    <QueryClientProvider client={client}>
      <ApprovalInbox
        confirmUrl="/api/approver/tool-confirm"
        approvalId={approvalId}
        chatUrl={({ session }) => `/${session}`}
      />
    </QueryClientProvider>
  )
}
