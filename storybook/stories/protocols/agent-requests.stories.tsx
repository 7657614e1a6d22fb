import { expect, screen } from 'storybook/test'
import preview from '../../.storybook/preview.tsx'
import Example from '../../examples/agent-requests.tsx'
import source from '../../examples/agent-requests.tsx?raw'
import { example } from '../support/example.tsx'

/**
 * Whatever an agent says about a call reaches its card, as plain fields if its kind is unknown. A
 * request that yes does not answer gets a card too, which can only turn it down.
 */
const meta = preview.meta({ title: 'Protocols/What agents say' })

export const Waiting = meta.story(example(Example, source, '4 waiting'))

export const Details = Waiting.extend({
  tags: ['!autodocs'],
  async play({ canvasElement }) {
    await screen.findByText('old-prices.csv')
    for (const text of ['+tea,5.00', 'production', 'staging', 'Where should the backup go?']) {
      await expect(canvasElement).toHaveTextContent(text)
    }
  },
})
