import { expect, screen } from 'storybook/test'
import preview from '../../.storybook/preview.tsx'
import Example from '../../examples/assistant-ui.tsx'
import source from '../../examples/assistant-ui.tsx?raw'
import { press } from '../support/actions.ts'
import { example } from '../support/example.tsx'
import { aiSdkServer } from './peers.ts'

/**
 * `ConfirmToolPart` wraps every tool call of a thread. This one runs on the AI SDK runtime, and talks
 * to the route on the AI SDK page.
 */
const meta = preview.meta({
  title: 'Protocols/assistant-ui',
  parameters: { server: aiSdkServer, docs: { canvas: { sourceState: 'shown' } } },
})

export const Waiting = meta.story(example(Example, source, 'Always allow'))

export const Answered = Waiting.extend({
  tags: ['!autodocs'],
  parameters: { shows: '' },
  async play() {
    await press(/^Allow:/)
    await expect(await screen.findByText('It is 18 °C in Berlin.')).toBeVisible()
  },
})
