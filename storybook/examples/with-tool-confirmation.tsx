'use client'
import { type ReactElement, useState } from 'react'
import {
  type ConfirmationStore,
  createConfirmationStore,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
  withToolConfirmation,
} from 'tool-confirm'
import 'tool-confirm/styles.css'

function Command({ text }: { text: string }): ReactElement {
  return <pre>$ {text}</pre>
}

const ConfirmedCommand = withToolConfirmation(Command)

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
    <ToolConfirmationProvider store={store} {...settings}>
      <ConfirmedCommand scope="turn" approvalId="a1" text="git log -n 3" />
    </ToolConfirmationProvider>
  )
}
