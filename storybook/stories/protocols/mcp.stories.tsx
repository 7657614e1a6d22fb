import preview from '../../.storybook/preview.tsx'
import Example from '../../examples/mcp.tsx'
import source from '../../examples/mcp.tsx?raw'
import { press } from '../support/actions.ts'
import { example } from '../support/example.tsx'
import { expectSent } from './peers.ts'

/**
 * A yes-or-no elicitation becomes an approval. It names no tool call, so `PendingApprovals` draws it.
 */
const meta = preview.meta({
  title: 'Protocols/MCP',
  parameters: { docs: { canvas: { sourceState: 'shown' } } },
})

export const Waiting = meta.story(example(Example, source, '2 waiting'))

export const Answered = Waiting.extend({
  tags: ['!autodocs'],
  parameters: { shows: '' },
  async play() {
    await press(/^Always allow:.*a\.txt/)
    await press(/^Deny:.*b\.txt/)
    await expectSent('"_meta":{"persist":"session"}', '{"action":"decline"}')
  },
})
