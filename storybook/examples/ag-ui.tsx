'use client'
import { HttpAgent } from '@ag-ui/client'
import { type ReactElement, useEffect, useRef, useState } from 'react'
import {
  type ConfirmationStore,
  createConfirmationStore,
  PendingApprovals,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
} from 'tool-confirm'
import { agUiAdapter } from 'tool-confirm/ag-ui'
import { richPreview } from 'tool-confirm/cards'
import 'tool-confirm/styles.css'

/** Runs the agent, then asks and resumes until no interrupt is open. */
async function takeTurn(store: ConfirmationStore, content: string): Promise<void> {
  const agent = new HttpAgent({ url: '/api/agent', threadId: 't1' })
  const run = store.openRun({ scope: crypto.randomUUID(), session: agent.threadId })
  const adapter = agUiAdapter(run, { agent })
  agent.addMessage({ id: crypto.randomUUID(), role: 'user', content })
  await agent.runAgent()
  await adapter.answer()
}

export default function Example(settings: ToolConfirmationProviderProps): ReactElement {
  const [store] = useState(() => createConfirmationStore())
  const [error, setError] = useState('')

  // In place of a composer.
  const started = useRef(false)
  useEffect(() => {
    if (!started.current) takeTurn(store, 'Tidy up').catch((cause) => setError(String(cause)))
    started.current = true
  })

  return (
    <ToolConfirmationProvider store={store} preview={richPreview} {...settings}>
      <PendingApprovals />
      {error && <p role="alert">{error}</p>}
    </ToolConfirmationProvider>
  )
}
