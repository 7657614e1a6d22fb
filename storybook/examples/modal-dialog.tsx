'use client'
import { type ReactElement, useRef, useState } from 'react'
import {
  type ConfirmationStore,
  createConfirmationStore,
  PendingApprovals,
  ToolConfirmationControls,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
} from 'tool-confirm'
import 'tool-confirm/styles.css'

function Chat(): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null)
  const [open, setOpen] = useState(false)

  function show(): void {
    setOpen(true)
    dialog.current?.showModal()
  }

  return (
    <div>
      <p>
        <button onClick={show}>Open the chat</button>
      </p>
      <dialog
        ref={dialog}
        aria-label="Chat"
        onClose={() => setOpen(false)}
        style={{ width: 480, border: '1px solid #8886', borderRadius: 12 }}
      >
        <form method="dialog" style={{ marginBottom: 12, textAlign: 'end' }}>
          <button>Close</button>
        </form>
        {open && <ToolConfirmationControls scope="turn" approvalId="a1" />}
      </dialog>
      <PendingApprovals />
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
