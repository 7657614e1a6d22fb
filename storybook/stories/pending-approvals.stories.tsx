import type { ReactElement } from 'react'
import { expect, waitFor } from 'storybook/test'
import { PendingApprovals } from 'tool-confirm'
import preview from '../.storybook/preview.tsx'
import { accept, gitLog } from './support/calls.ts'
import { Cards } from './support/gallery.tsx'
import { stage } from './support/stage.tsx'

const card = <Cards requests={[gitLog]} />
const beside = (host: ReactElement) => (): ReactElement => (
  <>
    {host}
    <PendingApprovals />
  </>
)

async function expectOwnButtons(root: HTMLElement, count: number): Promise<void> {
  const buttons = '[data-tool-confirm="pending"] [data-choice="allow_once"]'
  await waitFor(() => expect(root).toHaveTextContent('1 waiting'))
  await waitFor(() => expect(root.querySelectorAll(buttons)).toHaveLength(count))
}

const meta = preview.meta({
  title: 'PendingApprovals',
  component: PendingApprovals,
  parameters: stage((run) => run.ask([gitLog], accept)),
})

export const CallWithNoCard = meta.story({
  play: ({ canvasElement }) => expectOwnButtons(canvasElement, 1),
})

export const Answered = meta.story({
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: /^Allow:/ }))
    await expect(await canvas.findByRole('group', { name: /^Allowed by you/ })).toHaveFocus()
  },
})

export const CardOnThePage = meta.story({
  render: beside(card),
  play: ({ canvasElement }) => expectOwnButtons(canvasElement, 0),
})

export const CardScrolledAway = meta.story({
  render: beside(
    <div style={{ overflow: 'hidden' }}>
      <div style={{ height: 240, overflow: 'auto' }}>
        <p style={{ height: 600 }}>Earlier messages</p>
        {card}
      </div>
    </div>,
  ),
  async play({ canvas, canvasElement, userEvent }) {
    await expectOwnButtons(canvasElement, 0)
    await userEvent.click(canvas.getByRole('button', { name: 'Review' }))
    await expect(canvas.getByRole('group')).toHaveFocus()
  },
})

export const CardInClosedDetails = meta.story({
  render: beside(
    <details>
      <summary>The host’s own group</summary>
      {card}
    </details>,
  ),
  play: ({ canvasElement }) => expectOwnButtons(canvasElement, 1),
})

export const CardClippedAway = meta.story({
  render: beside(<div style={{ maxHeight: 44, overflow: 'hidden' }}>{card}</div>),
  play: ({ canvasElement }) => expectOwnButtons(canvasElement, 1),
})
