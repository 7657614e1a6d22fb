import { expect } from 'storybook/test'
import { ToolGroup } from 'tool-confirm'
import preview from '../.storybook/preview.tsx'
import { accept, checks, fail, refOf, SCOPE } from './support/calls.ts'
import { Cards } from './support/gallery.tsx'
import { stage } from './support/stage.tsx'

const meta = preview.meta({
  title: 'ToolGroup',
  component: ToolGroup,
  args: {
    scope: SCOPE,
    calls: checks.map(({ approvalId }) => ({ approvalId })),
    children: <Cards requests={checks} />,
  },
  argTypes: { children: { control: false } },
})

export const Waiting = meta.story({ parameters: stage((run) => run.ask(checks, accept)) })

export const Collapsed = meta.story()

export const HalfAnsweredBatch = meta.story({
  parameters: stage((run, store) => [
    run.ask(checks, accept),
    store.decide(refOf(checks[0]!), 'allow_once'),
  ]),
})

export const FailedBatch = meta.story({
  parameters: stage((run) => run.ask(checks, fail)),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Allow all' }))
    await expect(await canvas.findByRole('button', { name: 'Retry' })).toBeVisible()
  },
})

export const AllDenied = Waiting.extend({
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Deny all' }))
    await expect(await canvas.findAllByText('Denied by you')).toHaveLength(3)
  },
})
