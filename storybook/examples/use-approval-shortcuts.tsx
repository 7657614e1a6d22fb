'use client'
import { type ReactElement, useState } from 'react'
import {
  type ConfirmationStore,
  createConfirmationStore,
  ToolConfirmationControls,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
  useApprovalShortcuts,
} from 'tool-confirm'
import 'tool-confirm/styles.css'

function Chat(): ReactElement {
  useApprovalShortcuts()
  return (
    <div>
      <p>
        With Ctrl or ⌘ and Shift held, <kbd>Enter</kbd> allows and <kbd>.</kbd> denies.
      </p>
      <ToolConfirmationControls scope="turn" approvalId="a1" />
      <ToolConfirmationControls scope="turn" approvalId="a2" />
    </div>
  )
}

// In your chat, an adapter such as useChatApprovals makes the store and fills it.
function storeWithTwoCalls(): ConfirmationStore {
  const store = createConfirmationStore()
  const run = store.openRun({ scope: 'turn', session: 'chat' })
  for (const [approvalId, command] of Object.entries({ a1: 'npm test', a2: 'npm run build' })) {
    void run.ask([{ approvalId, toolName: 'terminal', args: { command } }], async () => {})
  }
  return store
}

export default function Example(settings: ToolConfirmationProviderProps): ReactElement {
  const [store] = useState(storeWithTwoCalls)
  return (
    <ToolConfirmationProvider store={store} {...settings}>
      <Chat />
    </ToolConfirmationProvider>
  )
}
