'use client'
// For a page that loads Bootstrap 5.
import { type ReactElement, useState } from 'react'
import {
  type ButtonProps,
  type ConfirmationStore,
  createConfirmationStore,
  type TextareaProps,
  ToolConfirmationControls,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
} from 'tool-confirm'
import 'tool-confirm/styles.css'

const LOOKS = {
  primary: 'btn-primary',
  secondary: 'btn-secondary',
  danger: 'btn-danger',
  quiet: 'btn-link',
}

export function Button({ intent, className = '', ...props }: ButtonProps): ReactElement {
  return <button className={`btn btn-sm ${LOOKS[intent]} ${className}`} {...props} />
}

export function Textarea({ className = '', ...props }: TextareaProps): ReactElement {
  return <textarea className={`form-control form-control-sm ${className}`} {...props} />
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
    <ToolConfirmationProvider
      store={store}
      variant="inline"
      components={{ Button, Textarea }}
      {...settings}
    >
      <section className="card">
        <div className="card-header fw-semibold">Terminal</div>
        <div className="card-body">
          <pre className="bg-body-tertiary rounded p-2">git log -n 3</pre>
          <ToolConfirmationControls scope="turn" approvalId="a1" />
        </div>
      </section>
    </ToolConfirmationProvider>
  )
}
