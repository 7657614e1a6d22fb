'use client'
import { type ReactElement, useState } from 'react'
import {
  type ConfirmationStore,
  createConfirmationStore,
  ToolConfirmationControls,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
  useWaitingAlert,
} from 'tool-confirm'
import 'tool-confirm/styles.css'

function Chat(): ReactElement {
  useWaitingAlert()
  return (
    <div>
      <ToolConfirmationControls scope="turn" approvalId="a1" />
      <p>
        <button onClick={() => void Notification.requestPermission()}>Turn on notifications</button>
      </p>
    </div>
  )
}

// In your chat, an adapter such as useChatApprovals makes the store and fills it.
function storeWithOneCall(): ConfirmationStore {
  const store = createConfirmationStore()
  const request = { approvalId: 'a1', toolName: 'terminal', args: { command: 'git log -n 3' } }
  void store.openRun({ scope: 'turn', session: 'chat' }).ask([request], async () => {})
  return store
}

export default function Example(settings: ToolConfirmationProviderProps): ReactElement {
  const [store] = useState(storeWithOneCall)
  return (
    <ToolConfirmationProvider store={store} {...settings}>
      <Chat />
    </ToolConfirmationProvider>
  )
}
