'use client'
import { type ReactElement, type ReactNode, useCallback, useState } from 'react'
import { createPortal } from 'react-dom'
import {
  type ConfirmationStore,
  createConfirmationStore,
  ToolConfirmationControls,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
} from 'tool-confirm'
// `?inline` is Vite's way to import a stylesheet as text.
import styles from 'tool-confirm/styles.css?inline'

function InShadowRoot({ children }: { children: ReactNode }): ReactElement {
  const [root, setRoot] = useState<ShadowRoot>()
  const attach = useCallback((host: HTMLElement | null) => {
    if (host) setRoot(host.shadowRoot ?? host.attachShadow({ mode: 'open' }))
  }, [])
  const content = (
    <>
      <style>{styles}</style>
      <div>{children}</div>
    </>
  )
  return <div ref={attach}>{root && createPortal(content, root)}</div>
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
      <InShadowRoot>
        <ToolConfirmationControls scope="turn" approvalId="a1" />
      </InShadowRoot>
    </ToolConfirmationProvider>
  )
}
