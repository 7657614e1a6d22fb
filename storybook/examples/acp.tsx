'use client'
import { type ReactElement, useEffect, useState } from 'react'
import {
  createConfirmationStore,
  PendingApprovals,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
} from 'tool-confirm'
import { acpAdapter, type AcpPermissionRequest } from 'tool-confirm/acp'
import { richPreview } from 'tool-confirm/cards'
import 'tool-confirm/styles.css'

const options = [
  { optionId: 'o1', name: 'Allow', kind: 'allow_once' },
  { optionId: 'o2', name: 'Allow for this session', kind: 'allow_always' },
  { optionId: 'o3', name: 'Reject', kind: 'reject_once' },
]
const diff = { type: 'diff', path: '/shop/a.txt', oldText: 'one\n', newText: 'two\n' }

// The params of `session/request_permission`. Pass each `session/update` to `sessionUpdate` too.
const requests: AcpPermissionRequest[] = [
  { toolCallId: 'a', kind: 'edit', title: 'Edit a.txt', content: [diff] },
  { toolCallId: 'b', kind: 'execute', title: 'rm b.txt', rawInput: { command: 'rm b.txt' } },
].map((toolCall) => ({ sessionId: 's1', toolCall, options }))

export default function Example(settings: ToolConfirmationProviderProps): ReactElement {
  const [store] = useState(() => createConfirmationStore())
  const [sent, setSent] = useState('')

  useEffect(() => {
    const run = store.openRun({ scope: crypto.randomUUID() })
    // In your app, this goes back to the agent.
    function send(reply: unknown): void {
      if (!run.signal.aborted) setSent((earlier) => `${earlier}${JSON.stringify(reply)}\n`)
    }
    const acp = acpAdapter(run)
    for (const params of requests) void acp.requestPermission(params).then(send)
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
