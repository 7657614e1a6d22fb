import preview from '../../.storybook/preview.tsx'
import Example from '../../examples/acp.tsx'
import source from '../../examples/acp.tsx?raw'
import { press } from '../support/actions.ts'
import { example } from '../support/example.tsx'
import { expectSent } from './peers.ts'

/**
 * The permission requests of an agent on the Agent Client Protocol, with its own options.
 */
const meta = preview.meta({
  title: 'Protocols/ACP',
  parameters: { docs: { canvas: { sourceState: 'shown' } } },
})

export const Waiting = meta.story(example(Example, source, '2 waiting'))

export const Answered = Waiting.extend({
  tags: ['!autodocs'],
  parameters: { shows: '' },
  async play() {
    await press(/^Reject:.*b\.txt/)
    await press(/^Allow for this session:/)
    await expectSent('"optionId":"o3"', '"optionId":"o2"')
  },
})
