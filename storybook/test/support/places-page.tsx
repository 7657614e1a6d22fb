import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { createPortal } from 'react-dom'
import { createRoot } from 'react-dom/client'
import {
  createConfirmationStore,
  PendingApprovals,
  ToolConfirmationControls,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
  useApprovalShortcuts,
} from 'tool-confirm'
import { richPreview } from 'tool-confirm/cards'
import type { ApprovalRequest } from 'tool-confirm/core'
import * as locales from 'tool-confirm/locales'
import { ApprovalInbox } from 'tool-confirm/query'
import { createGate } from 'tool-confirm/server'

/** What a test asks the page to draw. */
export interface Scene extends Pick<ToolConfirmationProviderProps, 'variant' | 'readOnly'> {
  place?: 'shadow' | 'dialog' | 'window'
  calls?: ApprovalRequest[]
  language?: keyof typeof locales
  plain?: boolean
  /** The height of an empty block above the cards. */
  gap?: number
  /** How many refunds wait in an inbox. */
  refunds?: number
}

declare global {
  interface Window {
    draw: (scene: Scene) => void
    denyRefund: (index: number, reason: string) => Promise<unknown>
  }
}

const scope = 'turn'
const main = document.querySelector('main')!
const gate = createGate({ tools: { refund: { approvers: ['finance'] } } })
const handler = gate.handler({ authenticate: () => ({ user: 'bo', roles: ['finance'] }) })
const asker = { user: 'ana', session: 'chat' }
const refundIds: string[] = []

function Chat({ calls = [], gap }: Scene): ReactNode {
  useApprovalShortcuts()
  return (
    <>
      <div style={{ height: gap }} />
      {calls.map(({ approvalId }) => (
        <ToolConfirmationControls key={approvalId} scope={scope} approvalId={approvalId} />
      ))}
      <PendingApprovals counter="offscreen" />
    </>
  )
}

function Inbox(): ReactNode {
  return (
    <ApprovalInbox
      confirmUrl="http://127.0.0.1/tool-confirm"
      fetch={(url, init) => handler(new Request(url, init))}
      chatUrl={({ session }) => `#${session}`}
    />
  )
}

function containerFor(place: Scene['place']): Element {
  const container = document.createElement(place === 'dialog' ? 'dialog' : 'div')
  const styles = document.querySelector('style')!.cloneNode(true)
  if (place === 'shadow') main.attachShadow({ mode: 'open' }).append(styles, container)
  else if (place === 'window')
    open('', '', 'width=600,height=600')!.document.body.append(styles, container)
  else main.append(container)
  if (container instanceof HTMLDialogElement) container.showModal()
  return container
}

window.draw = (scene) => {
  const { place, calls = [], language, plain, refunds = 0, variant, readOnly } = scene
  const store = createConfirmationStore()
  const run = store.openRun({ scope, session: 'chat' })
  for (const call of calls) void run.ask([call], async () => {})
  for (let n = 0; n < refunds; n++) {
    const emit = (frame: object): void => {
      if ('tool_name' in frame && 'approval_id' in frame) refundIds[n] = String(frame.approval_id)
    }
    void gate.openRun({ ...asker, emit }).guard('refund', () => {})({ order: `A-${n}`, amount: 40 })
  }
  const container = containerFor(place)
  const content = refunds ? <Inbox /> : <Chat {...scene} />
  createRoot(place === 'window' ? main : container).render(
    <QueryClientProvider client={new QueryClient()}>
      <ToolConfirmationProvider
        store={store}
        variant={variant}
        readOnly={readOnly}
        labels={language && { ...locales }[language]}
        locale={language}
        preview={plain ? undefined : richPreview}
        describe={({ toolName }) =>
          toolName === 'drop_table' ? { title: 'Delete all orders', danger: true } : undefined
        }
      >
        {place === 'window' ? createPortal(content, container) : content}
      </ToolConfirmationProvider>
    </QueryClientProvider>,
  )
}

window.denyRefund = (index, reason) =>
  gate.resolve({
    ...asker,
    approvalId: refundIds[index]!,
    decision: 'deny',
    reason,
    actor: { user: 'cy', roles: ['finance'] },
  })
