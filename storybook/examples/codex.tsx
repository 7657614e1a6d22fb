'use client'
import { type ReactElement, useEffect, useState } from 'react'
import {
  createConfirmationStore,
  PendingApprovals,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
} from 'tool-confirm'
import { codexAdapter, type CodexRequest } from 'tool-confirm/codex'
import { richPreview } from 'tool-confirm/cards'
import 'tool-confirm/styles.css'

// A request of `codex app-server`. Pass each message with no `id` to `notification` too.
const request: CodexRequest = {
  id: 0,
  method: 'item/commandExecution/requestApproval',
  params: {
    threadId: 'thread_1',
    turnId: 'turn_1',
    itemId: 'item_1',
    command: 'npm install left-pad',
    cwd: '/project',
    reason: 'The sandbox has no network access.',
    proposedExecpolicyAmendment: ['npm', 'install'],
  },
}

export default function Example(settings: ToolConfirmationProviderProps): ReactElement {
  const [store] = useState(() => createConfirmationStore())
  const [sent, setSent] = useState('')

  useEffect(() => {
    const run = store.openRun({ scope: crypto.randomUUID() })
    // In your app, this goes back to Codex.
    function send(reply: unknown): void {
      if (!run.signal.aborted) setSent((earlier) => `${earlier}${JSON.stringify(reply)}\n`)
    }
    void codexAdapter(run)
      .request(request)
      .then((result) => send({ id: request.id, result }))
    return () => store.dropScope(run.scope)
  }, [store])

  return (
    <ToolConfirmationProvider store={store} preview={richPreview} {...settings}>
      <PendingApprovals />
      <pre role="log" style={{ whiteSpace: 'pre-wrap' }}>
        {sent}
      </pre>
    </ToolConfirmationProvider>
  )
}
