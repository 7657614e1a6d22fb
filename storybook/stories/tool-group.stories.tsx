import { expect } from 'storybook/test'
import { ToolGroup } from 'tool-confirm'
import preview from '../.storybook/preview.tsx'
import { checks, SCOPE } from './support/calls.ts'
import { cardsOf } from './support/gallery.tsx'
import { scene } from './support/scene.ts'
import { ask, decide, fail } from './support/steps.ts'

const meta = preview.meta({
  title: 'Components/ToolGroup',
  component: ToolGroup,
  args: {
    scope: SCOPE,
    calls: checks.map(({ approvalId }) => ({ approvalId })),
    children: <>{cardsOf(...checks)}</>,
  },
  argTypes: { children: { control: false }, title: { control: 'text' } },
})

export const Waiting = meta.story({
  args: { title: 'Health check' },
  parameters: scene('Allow all', ask(checks)),
})

export const Collapsed = meta.story({ parameters: scene('3 tool calls') })

export const HalfAnsweredBatch = meta.story({
  parameters: scene('2 more answers', ask(checks), decide(checks[0]!, 'allow_once')),
})

export const FailedBatch = meta.story({
  parameters: scene('Retry', ask(checks, fail), ...checks.map((one) => decide(one, 'allow_once'))),
})

export const AllDenied = meta.story({
  args: { defaultOpen: true },
  parameters: scene('Denied by you', ask(checks), ...checks.map((one) => decide(one, 'deny_once'))),
})

export const PressingDenyAll = meta.story({
  tags: ['!autodocs'],
  parameters: scene('3 tool calls', ask(checks)),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Deny all' }))
    await expect(await canvas.findAllByText('Denied by you')).toHaveLength(3)
  },
})

export const PressingAllowAll = meta.story({
  tags: ['!autodocs'],
  parameters: scene('3 tool calls', ask(checks, fail)),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Allow all' }))
    await expect(await canvas.findByRole('button', { name: 'Retry' })).toBeVisible()
  },
})
