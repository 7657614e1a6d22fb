import { expect, waitFor, within } from 'storybook/test'
import preview from '../../.storybook/preview.tsx'
import Example from '../../examples/shadow-root.tsx'
import source from '../../examples/shadow-root.tsx?raw'
import { example } from '../support/example.tsx'

/**
 * A page's CSS does not reach into a shadow root, so the stylesheet goes in with the card. For a
 * dark page, set `color-scheme` on the root's host or above it.
 */
const meta = preview.meta({
  title: 'Places/Shadow root',
  parameters: { docs: { canvas: { sourceState: 'shown' } } },
})

export const Waiting = meta.story(example(Example, source, 'Always allow'))

export const Answered = Waiting.extend({
  tags: ['!autodocs'],
  parameters: { shows: 'Allowed by you' },
  async play({ canvasElement, userEvent }) {
    const host = [...canvasElement.querySelectorAll('div')].find(({ shadowRoot }) => shadowRoot)!
    const card = await within(host.shadowRoot!.querySelector('div')!).findByRole('group')
    await expect(getComputedStyle(card).borderTopWidth).toBe('1px')
    await userEvent.click(within(card).getByRole('button', { name: /^Allow:/ }))
    await waitFor(() => expect(host.shadowRoot!.activeElement).toBe(card))
  },
})
