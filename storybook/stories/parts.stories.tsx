import { expect, screen, waitFor } from 'storybook/test'
import preview from '../.storybook/preview.tsx'
import OwnControls from '../examples/own-controls.tsx'
import ownControlsSource from '../examples/own-controls.tsx?raw'
import Headless from '../examples/use-approval.tsx'
import headlessSource from '../examples/use-approval.tsx?raw'
import Wrapped from '../examples/with-tool-confirmation.tsx'
import wrappedSource from '../examples/with-tool-confirmation.tsx?raw'
import { example } from './support/example.tsx'
import { WithoutStylesheet } from './support/without-stylesheet.tsx'

/** Ways to build controls of your own, or to add the kit's to a card. */
const meta = preview.meta({ title: 'Your own look/Parts and hooks' })

/** Controls built from `tool-confirm/parts`, on a button that knows nothing of the kit. */
export const ForeignButton = meta.story(example(OwnControls, ownControlsSource, 'Always allow'))

/** `useApproval` gives the words and the actions, and draws nothing. */
export const UseApproval = meta.story({
  name: 'useApproval',
  ...example(Headless, headlessSource, 'Always allow'),
})

/** The default controls, as a higher-order component. */
export const WithToolConfirmation = meta.story({
  name: 'withToolConfirmation',
  ...example(Wrapped, wrappedSource, 'Always allow'),
})

/** The parts, with none of the kit's CSS in the page. */
export const NoStylesheet = ForeignButton.extend({
  parameters: { shows: 'git log' },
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
    await expect(await screen.findByText(/^Waiting for approval: terminal/)).toHaveAttribute(
      'aria-live',
    )
    await userEvent.click(canvas.getByRole('button', { name: /^Allow:/ }))
    await waitFor(() => expect(root).toHaveAttribute('data-status', 'allowed'))
    await expect(root).toHaveFocus()
  },
})
