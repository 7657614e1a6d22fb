'use client'
import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { type ReactElement, useState } from 'react'
import {
  createConfirmationStore,
  PendingApprovals,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
} from 'tool-confirm'
import { useApprovalSync } from 'tool-confirm/query'
import 'tool-confirm/styles.css'

function Chat(settings: ToolConfirmationProviderProps): ReactElement {
  // In your chat, this is the adapter's store. The session is the chat's id, which outlives a reload.
  const [store] = useState(() => createConfirmationStore())
  const { ready, error } = useApprovalSync({
    confirmUrl: '/api/tool-confirm',
    store,
    session: 'chat',
  })
  return (
    <ToolConfirmationProvider store={store} {...settings}>
      {!ready && !error && <p>Looking for waiting calls…</p>}
      {error && <p role="alert">{error.message}</p>}
      <PendingApprovals />
    </ToolConfirmationProvider>
  )
}

export default function Example(settings: ToolConfirmationProviderProps): ReactElement {
  const [queryClient] = useState(() => new QueryClient())
  return (
    <QueryClientProvider client={queryClient}>
      <Chat {...settings} />
    </QueryClientProvider>
  )
}
