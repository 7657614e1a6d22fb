import { expect, waitFor } from 'storybook/test'
import preview from '../../.storybook/preview.tsx'
import Example from '../../examples/use-approval-shortcuts.tsx'
import source from '../../examples/use-approval-shortcuts.tsx?raw'
import { example } from '../support/example.tsx'

/**
 * A press answers the card that has focus, or else the oldest one whose buttons are in view. Click
 * in the story first, so that its frame gets the keys.
 */
const meta = preview.meta({
  title: 'Hooks/useApprovalShortcuts',
  parameters: { docs: { canvas: { sourceState: 'shown' } } },
})

export const Waiting = meta.story(example(Example, source, 'npm run build'))

export const FirstAllowed = Waiting.extend({
  tags: ['!autodocs'],
  parameters: { shows: '' },
  async play({ canvas, canvasElement, userEvent }) {
    const [first, second] = await canvas.findAllByRole('group')
    await waitFor(() => expect(canvasElement.querySelector('[data-arming]')).toBeNull())
    await userEvent.keyboard('{Control>}{Shift>}{Enter}{/Shift}{/Control}')
    await waitFor(() => expect(first).toHaveAttribute('data-status', 'allowed'))
    await expect(second).toHaveAttribute('data-status', 'pending')
  },
})
