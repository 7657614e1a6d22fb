'use client'
import { type ReactElement, useEffect, useState } from 'react'
import {
  createConfirmationStore,
  PendingApprovals,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
} from 'tool-confirm'
import { mcpAdapter, type McpElicitation } from 'tool-confirm/mcp'
import { richPreview } from 'tool-confirm/cards'
import 'tool-confirm/styles.css'

// The params of `elicitation/create`, which your MCP client's handler gets.
const requests: McpElicitation[] = ['a.txt', 'b.txt'].map((path) => ({
  mode: 'form',
  message: `Remove ${path}?`,
  requestedSchema: { type: 'object', properties: {} },
  _meta: { persist: ['session', 'always'], tool_params: { path } },
}))

export default function Example(settings: ToolConfirmationProviderProps): ReactElement {
  const [store] = useState(() => createConfirmationStore())
  const [sent, setSent] = useState('')

  useEffect(() => {
    const run = store.openRun({ scope: crypto.randomUUID() })
    // In your app, this goes back to the MCP server.
    function send(reply: unknown): void {
      if (!run.signal.aborted) setSent((earlier) => `${earlier}${JSON.stringify(reply)}\n`)
    }
    const mcp = mcpAdapter(run, { server: 'files', protocolVersion: '2025-11-25' })
    for (const params of requests) void mcp.elicit(params).then(send)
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
