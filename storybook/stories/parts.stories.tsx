import { expect, screen, waitFor } from 'storybook/test'
import preview from '../.storybook/preview.tsx'
import { accept, gitLog, SCOPE } from './support/calls.ts'
import { OwnControls } from './support/own-controls.tsx'
import { stage } from './support/stage.tsx'
import { WithoutStylesheet } from './support/without-stylesheet.tsx'

const meta = preview.meta({
  title: 'Parts',
  component: OwnControls,
  args: { scope: SCOPE, approvalId: gitLog.approvalId },
  parameters: stage((run) => run.ask([gitLog], accept), { preview: undefined }),
})

/** Controls built from `tool-confirm/parts`, on a button that knows nothing of the kit. */
export const ForeignButton = meta.story()

/** The same, with none of the kit's CSS in the page. */
export const NoStylesheet = meta.story({
  tags: ['!autodocs'],
  decorators: [
    (Story) => (
      <WithoutStylesheet>
        <Story />
      </WithoutStylesheet>
    ),
  ],
  async play({ canvas, userEvent }) {
    const root = canvas.getByRole('group')
    await expect(getComputedStyle(root).getPropertyValue('--_text')).toBe('')
    await expect(await screen.findByText(/^Needs approval: terminal/)).toHaveAttribute('aria-live')
    await userEvent.click(canvas.getByRole('button', { name: /^Allow:/ }))
    await waitFor(() => expect(root).toHaveAttribute('data-status', 'allowed'))
    await expect(root).toHaveFocus()
  },
})
