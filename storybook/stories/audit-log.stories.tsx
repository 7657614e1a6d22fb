import { mockHandlers } from 'mock-agent/msw'
import { expect } from 'storybook/test'
import { AuditLog } from 'tool-confirm/query'
import preview from '../.storybook/preview.tsx'
import { brokenGate, confirmUrl, gateWithHistory, Queries } from './support/gate.tsx'

const meta = preview.meta({
  title: 'AuditLog',
  component: AuditLog,
  args: { confirmUrl },
  // Stories on one page would share a worker, and with it each other's handlers.
  parameters: { docs: { story: { inline: false, height: '24rem' } } },
  decorators: [
    (Story) => (
      <Queries>
        <Story />
      </Queries>
    ),
  ],
})

export const Filled = meta.story({
  beforeEach: async ({ msw }) => msw.use(...(await gateWithHistory())),
  async play({ canvas }) {
    await expect(await canvas.findAllByRole('listitem')).toHaveLength(4)
  },
})

export const Dark = Filled.extend({ globals: { theme: 'dark' } })

export const Empty = meta.story({
  beforeEach: ({ msw }) => msw.use(...mockHandlers()),
  async play({ canvas }) {
    await expect(await canvas.findByText(/^No/)).toBeVisible()
  },
})

export const LoadFailed = meta.story({
  beforeEach: ({ msw }) => msw.use(brokenGate),
  async play({ canvas }) {
    await expect(await canvas.findByRole('alert')).toHaveTextContent('503')
  },
})
