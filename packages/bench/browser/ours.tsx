import type { ReactElement } from 'react'
import {
  createConfirmationStore,
  PendingApprovals,
  ToolConfirmationControls,
  ToolConfirmationProvider,
} from 'tool-confirm'
import { argsOf, Card, range } from './card.tsx'

/** Every card waits, and its answer is taken at once. */
export function kit(count: number): ReactElement {
  const store = createConfirmationStore()
  const run = store.openRun({ scope: 'turn', session: 'chat' })
  for (const n of range(count))
    void run.ask([{ approvalId: `a${n}`, toolName: 'terminal', args: argsOf(n) }], async () => {})
  return (
    <ToolConfirmationProvider store={store}>
      {range(count).map((n) => (
        <ToolConfirmationControls key={n} scope="turn" approvalId={`a${n}`} showPreview={false}>
          <Card n={n} />
        </ToolConfirmationControls>
      ))}
      <PendingApprovals />
    </ToolConfirmationProvider>
  )
}

/** No card is gated, but each listens under its tool call id in case it comes to be. */
export function wrapped(count: number): ReactElement {
  return (
    <ToolConfirmationProvider>
      {range(count).map((n) => (
        <ToolConfirmationControls key={n} scope="turn" toolCallId={`call_${n}`}>
          <Card n={n} />
        </ToolConfirmationControls>
      ))}
    </ToolConfirmationProvider>
  )
}
