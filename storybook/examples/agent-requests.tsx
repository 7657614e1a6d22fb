'use client'
import { type ReactElement, useEffect, useState } from 'react'
import {
  createConfirmationStore,
  PendingApprovals,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
} from 'tool-confirm'
import { acpAdapter } from 'tool-confirm/acp'
import { richPreview } from 'tool-confirm/cards'
import { codexAdapter } from 'tool-confirm/codex'
import type { ConfirmationRun } from 'tool-confirm/core'
import { mcpAdapter } from 'tool-confirm/mcp'
import 'tool-confirm/styles.css'

/** ACP 2: a git patch, the agent's words, and content of a kind that the kit does not know. */
function askForEdit(run: ConfirmationRun): void {
  const path = '/shop/prices.csv'
  const text = `diff --git ${path} ${path}\n@@ -1,2 +1,2 @@\n item,price\n-tea,4.50\n+tea,5.00\n`
  const content = [
    {
      type: 'diff',
      changes: [{ operation: 'modify', path }],
      patch: { format: 'git_patch', text },
    },
    { type: 'content', content: { type: 'text', text: 'Customers see this file at once.' } },
    { type: '_deploy', target: 'production' },
  ]
  const toolCall = { toolCallId: 'a', kind: 'edit', title: 'Raise the price of tea', content }
  const subject = { type: 'tool_call', toolCall }
  const options = [
    { optionId: 'yes', name: 'Allow', kind: 'allow_once' },
    { optionId: 'no', name: 'Reject', kind: 'reject_once' },
  ]
  const params = { sessionId: 's1', title: 'Change the file?', subject, options }
  void acpAdapter(run).requestPermission(params)
}

/** Codex: a command that runs on another machine. */
function askForCommand(run: ConfirmationRun): void {
  const params = { itemId: 'b', command: 'npm run migrate', cwd: '/srv', environmentId: 'staging' }
  void codexAdapter(run).request({ id: 0, method: 'item/commandExecution/requestApproval', params })
}

/** MCP: a question during a call, and a form that this app has no way to fill in. */
function askDuringCall(run: ConfirmationRun): void {
  const tools = [{ name: 'rm', title: 'Remove a file', annotations: { destructiveHint: true } }]
  const mcp = mcpAdapter(run, { server: 'files', tools })
  const form = {
    properties: { folder: { type: 'string', description: 'Any folder on this disk' } },
  }
  void mcp.elicit({ message: 'Where should the backup go?', requestedSchema: form })
  void mcp.callTool({ name: 'rm', arguments: { path: 'old-prices.csv' } }, () =>
    mcp.elicit({ message: 'It has no backup. Go on?', requestedSchema: { properties: {} } }),
  )
}

export default function Example(settings: ToolConfirmationProviderProps): ReactElement {
  const [store] = useState(() => createConfirmationStore())

  useEffect(() => {
    const run = store.openRun({ scope: crypto.randomUUID() })
    for (const ask of [askForEdit, askForCommand, askDuringCall]) ask(run)
    return () => store.dropScope(run.scope)
  }, [store])

  return (
    <ToolConfirmationProvider store={store} preview={richPreview} {...settings}>
      <PendingApprovals />
    </ToolConfirmationProvider>
  )
}
