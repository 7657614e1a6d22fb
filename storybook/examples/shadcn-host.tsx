'use client'
// After `npx shadcn add` of the registry item tool-approval.
import { type ReactElement, useState } from 'react'
import { ToolApproval, ToolApprovalProvider } from 'shadcn-registry/components/tool-approval.tsx'
import {
  type ConfirmationStore,
  createConfirmationStore,
  type ToolConfirmationProviderProps,
} from 'tool-confirm'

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
    <ToolApprovalProvider store={store} {...settings}>
      <section className="flex flex-col gap-3 rounded-xl border border-border bg-card p-4 text-card-foreground shadow-sm">
        <div className="text-sm font-semibold">Terminal</div>
        <pre className="rounded-md bg-muted p-3 text-sm">git log -n 3</pre>
        <ToolApproval scope="turn" approvalId="a1" />
      </section>
    </ToolApprovalProvider>
  )
}
