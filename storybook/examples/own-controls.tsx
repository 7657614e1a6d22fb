'use client'
import { type ComponentProps, type ReactElement, useState } from 'react'
import {
  type ConfirmationStore,
  createConfirmationStore,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
} from 'tool-confirm'
import * as Approval from 'tool-confirm/parts'

/** A button that knows nothing of the kit. */
function Pill({ filled, ...props }: ComponentProps<'button'> & { filled?: boolean }): ReactElement {
  const style = {
    padding: '6px 16px',
    border: '2px solid #5b35d5',
    borderRadius: 999,
    background: filled ? '#5b35d5' : 'none',
    color: filled ? '#fff' : 'inherit',
    font: 'inherit',
  }
  return <button {...props} style={style} />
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
      <Approval.Root scope="turn" approvalId="a1" style={{ display: 'grid', gap: 12 }}>
        <Approval.Preview />
        <Approval.Notices />
        <div style={{ display: 'flex', flexWrap: 'wrap', gap: 8 }}>
          <Approval.Choice id="allow_once" render={<Pill filled />} />
          <Approval.Choice id="allow_session" render={<Pill />} />
          <Approval.Choice id="deny_once" render={<Pill />} />
        </div>
        <div>
          <Approval.Covers />
          <Approval.Picker />
        </div>
        <Approval.Progress />
        <Approval.Record />
      </Approval.Root>
    </ToolConfirmationProvider>
  )
}
