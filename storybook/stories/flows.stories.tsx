import { createMockBackend, type MockBackend } from 'mock-agent'
import { mockHandlers } from 'mock-agent/msw'
import { expect, screen, userEvent } from 'storybook/test'
import preview from '../.storybook/preview.tsx'
import { Chat } from './support/chat.tsx'

const edited = { path: 'src/checkout/retry.ts', old_string: '3', new_string: '5' }
let backend: MockBackend

async function press(name: string | RegExp): Promise<void> {
  const [first] = await screen.findAllByRole('button', { name })
  await userEvent.click(first!)
}

async function expectExecutions(count: number): Promise<void> {
  await screen.findByText('End of turn.')
  await expect(backend.executions).toHaveLength(count)
}

const meta = preview.meta({
  title: 'Flows',
  component: Chat,
  tags: ['!autodocs'],
  beforeEach({ msw }) {
    backend = createMockBackend({ paceMs: 5 })
    msw.use(...mockHandlers(backend))
    return () => backend.gate.close()
  },
})

/** Nothing is pressed for you here. */
export const TryEveryCard = meta.story({
  args: { scenario: 'every-card' },
  async play() {
    await screen.findByRole('button', { name: /^Allow:/ })
    await expect(backend.executions).toHaveLength(0)
  },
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
    await press(/^More/)
    await press('Edit arguments')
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
