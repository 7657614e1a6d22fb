import { createMockBackend, type MockBackend, scenarios } from 'mock-agent'
import { expect, screen, userEvent, waitFor } from 'storybook/test'
import preview from '../.storybook/preview.tsx'
import Chat from '../examples/sse.tsx'
import source from '../examples/sse.tsx?raw'
import { press } from './support/actions.ts'
import { toolbarSettings } from './support/scene.ts'
import type { Server } from './support/servers.ts'

const edited = { path: 'src/checkout/retry.ts', old_string: '3', new_string: '5' }
let backend: MockBackend

function server(): Server {
  const isTest = import.meta.env.MODE === 'test'
  backend = createMockBackend(isTest ? { paceMs: 1, deadlineMs: 200 } : { paceMs: 5 })
  return backend.fetch
}

async function expectExecutions(count: number): Promise<void> {
  await screen.findAllByRole('group')
  await waitFor(() => expect(screen.getByRole('log')).toHaveAttribute('aria-busy', 'false'))
  await expect(backend.executions).toHaveLength(count)
}

const meta = preview.type<{ args: { scenario: string } }>().meta({
  title: 'Flows',
  tags: ['!autodocs'],
  argTypes: { scenario: { control: 'select', options: scenarios.map(({ id }) => id) } },
  parameters: { server, example: source },
  render: ({ scenario }, { globals }) => (
    <Chat
      key={scenario}
      prompt={scenarios.find(({ id }) => id === scenario)?.prompt}
      {...toolbarSettings(globals)}
    />
  ),
  beforeEach: () => () => backend.gate.close(),
})

/** Pick a scenario under Controls. Nothing is pressed for you here. */
export const TryAScenario = meta.story({
  args: { scenario: 'every-card' },
  async play() {
    await screen.findByRole('log')
    await expect(backend.executions).toHaveLength(0)
  },
  parameters: { shows: 'Always allow' },
})

export const Allow = meta.story({
  args: { scenario: 'single' },
  async play() {
    await press(/^Allow:/)
    await expectExecutions(1)
  },
})

export const DenyWithReason = meta.story({
  args: { scenario: 'single' },
  async play() {
    await press(/^More/)
    await userEvent.type(screen.getByRole('textbox'), 'Not now')
    await press('Deny with this reason')
    await expectExecutions(0)
    await expect(screen.getByRole('group')).toHaveTextContent('Not now')
  },
})

export const AlwaysAllow = meta.story({
  args: { scenario: 'repeat' },
  async play() {
    await press(/^Always allow:/)
    await expectExecutions(3)
    await expect(screen.getAllByText('Allowed by a rule')).toHaveLength(2)
  },
})

export const EditArguments = meta.story({
  args: { scenario: 'edit-file' },
  async play() {
    await press(/^Edit:/)
    await press('Edit as JSON')
    await userEvent.clear(screen.getByLabelText('Arguments, as JSON'))
    await userEvent.paste(JSON.stringify(edited))
    await press('Allow with these changes')
    await expectExecutions(1)
    await expect(backend.executions[0]?.args).toEqual(edited)
  },
})

export const FailedSend = meta.story({
  args: { scenario: 'flaky' },
  async play() {
    await press(/^Allow:/)
    await screen.findByRole('alert')
    await expect(backend.executions).toHaveLength(0)
    await press(/^Allow:/)
    await expectExecutions(1)
  },
})

export const Expiry = meta.story({
  args: { scenario: 'expiry' },
  async play() {
    await expectExecutions(0)
    await expect(screen.getByRole('group')).toHaveAttribute('data-status', 'expired')
  },
})
