import { mockHandlers } from 'mock-agent/msw'
import { expect, waitFor } from 'storybook/test'
import { RulesPanel } from 'tool-confirm/query'
import preview from '../.storybook/preview.tsx'
import { brokenGate, confirmUrl, gateWithHistory, Queries } from './support/gate.tsx'
import { accept, gitLog, refOf } from './support/calls.ts'
import { stage } from './support/stage.tsx'

const meta = preview.meta({
  title: 'RulesPanel',
  component: RulesPanel,
  args: { confirmUrl, session: 'chat' },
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
    await expect(await canvas.findAllByRole('listitem')).toHaveLength(3)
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

export const Revoking = Filled.extend({
  async play({ canvas, userEvent }) {
    const [first] = await canvas.findAllByRole('button', { name: /^Revoke/ })
    await userEvent.click(first!)
    await waitFor(() => expect(canvas.getAllByRole('listitem')).toHaveLength(2))
  },
})

export const LocalRules = meta.story({
  args: { confirmUrl: undefined },
  parameters: stage((run, store) => [
    run.ask([gitLog], accept),
    store.decide(refOf(gitLog), 'allow_session'),
  ]),
  async play({ canvas }) {
    await expect(await canvas.findByRole('listitem')).toHaveTextContent('git log')
  },
})
