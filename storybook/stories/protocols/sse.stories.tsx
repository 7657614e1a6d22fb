import { expect, screen } from 'storybook/test'
import preview from '../../.storybook/preview.tsx'
import Example from '../../examples/sse.tsx'
import source from '../../examples/sse.tsx?raw'
import { press } from '../support/actions.ts'
import { example } from '../support/example.tsx'
import { newGate } from '../support/gates.ts'

/**
 * A ready chat for a server that answers with `gate.stream`, whose stream stays open while a call
 * waits. It also works with Unsloth Studio.
 */
const meta = preview.meta({
  title: 'Protocols/SSE',
  parameters: { server: newGate, docs: { canvas: { sourceState: 'shown' } } },
})

export const Waiting = meta.story(example(Example, source, 'Always allow'))

export const Answered = Waiting.extend({
  tags: ['!autodocs'],
  parameters: { shows: '' },
  async play() {
    await press(/^Allow:/)
    await expect(await screen.findByText(/The result is simulated/)).toBeVisible()
  },
})
