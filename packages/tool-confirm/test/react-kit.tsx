import { act, render, screen } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import type { ReactNode } from 'react'
import { vi } from 'vitest'
import type { ApprovalRequest, Send } from '../src/core/index.ts'
import {
  createConfirmationStore,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
} from '../src/index.ts'

export const scope = 'turn'

/** A terminal call whose approval id is `id`. */
export const command = (id: string, text = `git log ${id}`, more?: Partial<ApprovalRequest>) => ({
  approvalId: id,
  toolName: 'terminal',
  args: { command: text },
  ...more,
})

/** Renders inside a provider, with one open run and a server that records what it is sent. */
export function setUp(ui: ReactNode, props?: ToolConfirmationProviderProps) {
  const store = createConfirmationStore()
  const run = store.openRun({ scope, session: 'chat' })
  const send = vi.fn<Send>(async () => {})
  const inside = (children: ReactNode, settings = props) => (
    <ToolConfirmationProvider store={store} {...settings}>
      {children}
    </ToolConfirmationProvider>
  )
  const view = render(inside(ui))
  return {
    store,
    run,
    send,
    container: view.container,
    unmount: view.unmount,
    show: (...next: Parameters<typeof inside>) => view.rerender(inside(...next)),
    /** Asks about one batch. */
    ask: (...requests: ApprovalRequest[]) => act(async () => void run.ask(requests, send)),
    /** Each answer sent so far, as `approvalId choiceId`. */
    sent: () =>
      send.mock.calls.flatMap(([all]) => all.map((a) => `${a.approvalId} ${a.choice.id}`)),
  }
}

export const panel = (id: string) =>
  document.querySelector<HTMLElement>(`[data-approval-id="${id}"]`)!
export const choice = (id: string, choiceId: string) =>
  panel(id).querySelector<HTMLElement>(`[data-choice="${choiceId}"]`)!
export const button = (name: string | RegExp) => screen.getByRole('button', { name })

/** Presses the first Edit, and waits for the editor's code. */
export async function openEditor() {
  await userEvent.click(screen.getAllByRole('button', { name: /^Edit:/ })[0]!)
  await screen.findByText('Allow with these changes')
}
