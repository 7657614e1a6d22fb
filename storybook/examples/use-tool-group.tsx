'use client'
import { type ReactElement, useState } from 'react'
import {
  type ConfirmationStore,
  createConfirmationStore,
  ToolConfirmationControls,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
  useToolGroup,
} from 'tool-confirm'
import 'tool-confirm/styles.css'

interface StepsProps {
  scope: string
  calls: { approvalId: string }[]
}

function Steps({ scope, calls }: StepsProps): ReactElement {
  const { open, setOpen, waiting, toAnswer, allowAll, denyAll } = useToolGroup({ scope, calls })
  return (
    <section>
      <div style={{ display: 'flex', gap: 8, marginBottom: 8 }}>
        <button aria-expanded={open} disabled={waiting > 0} onClick={() => setOpen(!open)}>
          {calls.length} steps, {waiting} waiting
        </button>
        {toAnswer > 1 && <button onClick={allowAll}>Allow all</button>}
        {toAnswer > 1 && <button onClick={denyAll}>Deny all</button>}
      </div>
      <div hidden={!open}>
        {calls.map((call) => (
          <ToolConfirmationControls key={call.approvalId} scope={scope} {...call} />
        ))}
      </div>
    </section>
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
      <Steps scope="turn" calls={[{ approvalId: 'a1' }, { approvalId: 'a2' }]} />
    </ToolConfirmationProvider>
  )
}
