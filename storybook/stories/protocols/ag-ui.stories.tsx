import { screen } from 'storybook/test'
import preview from '../../.storybook/preview.tsx'
import Example from '../../examples/ag-ui.tsx'
import source from '../../examples/ag-ui.tsx?raw'
import { press } from '../support/actions.ts'
import { example } from '../support/example.tsx'
import { agUiServer, expectSent } from './peers.ts'

/**
 * The interrupts of an AG-UI agent, which go back together in one resume.
 */
const meta = preview.meta({
  title: 'Protocols/AG-UI',
  parameters: { server: agUiServer, docs: { canvas: { sourceState: 'shown' } } },
})

export const Waiting = meta.story(example(Example, source, '2 waiting'))

export const Answered = Waiting.extend({
  tags: ['!autodocs'],
  parameters: { shows: '' },
  async play() {
    await press(/^Allow:.*a\.txt/)
    await screen.findByText('Waiting for 1 more answer')
    await press(/^Deny:.*b\.txt/)
    await expectSent('{"approved":true}', '{"approved":false}')
    await screen.findByRole('group', { name: /^Denied by you/ })
  },
})
