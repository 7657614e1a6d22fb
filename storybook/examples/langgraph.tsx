'use client'
import { type ReactElement, useEffect, useRef, useState } from 'react'
import {
  type ConfirmationStore,
  createConfirmationStore,
  PendingApprovals,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
} from 'tool-confirm'
import { langGraphAdapter } from 'tool-confirm/langgraph'
import { richPreview } from 'tool-confirm/cards'
import 'tool-confirm/styles.css'

/** Your route. It invokes the graph with the messages, or with `new Command({ resume })`. */
async function invoke(input: object): Promise<unknown> {
  const response = await fetch('/api/graph', { method: 'POST', body: JSON.stringify(input) })
  if (!response.ok) throw new Error(`The graph's server replied ${response.status}.`)
  return response.json()
}

/** Runs the graph, then asks and resumes until no approval is left. */
async function takeTurn(store: ConfirmationStore, content: string): Promise<void> {
  const run = store.openRun({ scope: crypto.randomUUID(), session: 'thread' })
  const { answer } = langGraphAdapter(run, { resume: (resume) => invoke({ resume }) })
  await answer(await invoke({ messages: [{ role: 'user', content }] }))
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
