'use client'
import { type ReactElement, useState } from 'react'
import {
  type CallRef,
  type ConfirmationStore,
  createConfirmationStore,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
  useApproval,
} from 'tool-confirm'

function Controls(call: CallRef): ReactElement | null {
  const { approval, choices, statusText, warnings, decide, ref } = useApproval(call)
  if (!approval) return null
  return (
    <div ref={ref}>
      <p>
        {statusText}: <code>{JSON.stringify(approval.args)}</code>
      </p>
      {warnings.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
      {choices.map(({ id, text, coversText }) => (
        <p key={id}>
          <button onClick={() => void decide(id)}>{text}</button> {coversText}
        </p>
      ))}
      {approval.error && <p role="alert">{approval.error}</p>}
    </div>
  )
}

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
      <Controls scope="turn" approvalId="a1" />
    </ToolConfirmationProvider>
  )
}
