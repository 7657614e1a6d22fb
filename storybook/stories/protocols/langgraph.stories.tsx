import { screen, userEvent } from 'storybook/test'
import preview from '../../.storybook/preview.tsx'
import Example from '../../examples/langgraph.tsx'
import source from '../../examples/langgraph.tsx?raw'
import { press } from '../support/actions.ts'
import { example } from '../support/example.tsx'
import { langGraphServer, expectSent } from './peers.ts'

/**
 * The interrupts of LangChain’s human-in-the-loop middleware.
 */
const meta = preview.meta({
  title: 'Protocols/LangGraph',
  parameters: { server: langGraphServer, docs: { canvas: { sourceState: 'shown' } } },
})

export const Waiting = meta.story(example(Example, source, '2 waiting'))

export const Answered = Waiting.extend({
  tags: ['!autodocs'],
  parameters: { shows: '' },
  async play() {
    await press(/^Allow:.*a\.txt/)
    await press(/^More.*b\.txt/)
    await userEvent.type(screen.getByRole('textbox'), 'Keep b.txt')
    await press('Deny with this reason')
    await expectSent('[{"type":"approve"},{"type":"reject","message":"Keep b.txt"}]')
  },
})
