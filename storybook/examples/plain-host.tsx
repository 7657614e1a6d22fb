'use client'
import { type ReactElement, useState } from 'react'
import {
  type ConfirmationStore,
  createConfirmationStore,
  ToolConfirmationControls,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
} from 'tool-confirm'
import 'tool-confirm/styles.css'

// In your chat, an adapter such as useChatApprovals makes the store and fills it.
function storeWithOneCall(): ConfirmationStore {
  const store = createConfirmationStore()
  const request = { approvalId: 'a1', toolName: 'terminal', args: { command: 'git log -n 3' } }
  const run = store.openRun({ scope: 'turn', session: 'chat' })
  void run.ask([{ ...request, accepts: { reason: true } }], async () => {})
  return store
}

export default function Example(settings: ToolConfirmationProviderProps): ReactElement {
  const [store] = useState(storeWithOneCall)
  return (
    <ToolConfirmationProvider store={store} variant="inline" {...settings}>
      <section style={{ padding: 16, border: '1px solid #8886', borderRadius: 12 }}>
        <strong>Terminal</strong>
        <pre>git log -n 3</pre>
        <ToolConfirmationControls scope="turn" approvalId="a1" />
      </section>
    </ToolConfirmationProvider>
  )
}
