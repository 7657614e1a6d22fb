import type { ReactElement } from 'react'
import { expect, waitFor } from 'storybook/test'
import { PendingApprovals, type PendingApprovalsProps } from 'tool-confirm'
import preview from '../.storybook/preview.tsx'
import { gitLog } from './support/calls.ts'
import { asked } from './support/controls.tsx'
import { cardsOf } from './support/gallery.tsx'
import { scene } from './support/scene.ts'
import { stopInDoubt } from './support/steps.ts'

const card = <>{cardsOf(gitLog)}</>
const beside =
  (host: ReactElement) =>
  (args: PendingApprovalsProps): ReactElement => (
    <>
      {host}
      <PendingApprovals {...args} />
    </>
  )

/** Checks, after the story is drawn, how many calls `PendingApprovals` gives buttons. */
function expectOwnButtons(count: number): (context: { canvasElement: Element }) => Promise<void> {
  const buttons = '[data-tool-confirm="pending"] [data-choice="allow_once"]'
  return ({ canvasElement }) =>
    waitFor(() => expect(canvasElement.querySelectorAll(buttons)).toHaveLength(count))
}

const meta = preview.meta({
  title: 'Components/PendingApprovals',
  component: PendingApprovals,
  argTypes: { counter: { control: 'inline-radio', options: ['always', 'offscreen'] } },
  parameters: asked('1 waiting'),
})

export const CallWithNoCard = meta.story({ afterEach: expectOwnButtons(1) })

export const CardOnThePage = meta.story({ render: beside(card), afterEach: expectOwnButtons(0) })

/** The bar stays away for as long as every waiting call is in view. */
export const CounterOnlyOffscreen = meta.story({
  args: { counter: 'offscreen' },
  render: beside(card),
  parameters: asked('Always allow'),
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
  afterEach: expectOwnButtons(0),
})

export const CardInClosedDetails = meta.story({
  render: beside(
    <details>
      <summary>The host’s own group</summary>
      {card}
    </details>,
  ),
  afterEach: expectOwnButtons(1),
})

export const CardClippedAway = meta.story({
  render: beside(<div style={{ maxHeight: 44, overflow: 'hidden' }}>{card}</div>),
  afterEach: expectOwnButtons(1),
})

/** Stop was pressed during a network cut. The warning goes when the server confirms it. */
export const StopNotConfirmed = meta.story({ parameters: scene('not confirmed Stop', stopInDoubt) })

export const Answered = meta.story({
  tags: ['!autodocs'],
  parameters: asked('git log'),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: /^Allow:/ }))
    await expect(await canvas.findByRole('group', { name: /^Allowed by you/ })).toHaveFocus()
  },
})

export const PressingReview = CardScrolledAway.extend({
  tags: ['!autodocs'],
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Review' }))
    await expect(canvas.getByRole('group')).toHaveFocus()
  },
})
