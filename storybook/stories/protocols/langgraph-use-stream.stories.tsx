import { screen } from 'storybook/test'
import preview from '../../.storybook/preview.tsx'
import Example from '../../examples/langgraph-use-stream.tsx'
import source from '../../examples/langgraph-use-stream.tsx?raw'
import { press } from '../support/actions.ts'
import { example } from '../support/example.tsx'
import { expectSent, langGraphApiServer } from './peers.ts'

/** `useStreamApprovals` takes what `useStream` returns, and resumes the thread with the answers. */
const meta = preview.meta({
  title: 'Protocols/LangGraph useStream',
  parameters: { server: langGraphApiServer, docs: { canvas: { sourceState: 'shown' } } },
})

export const Waiting = meta.story(example(Example, source, '2 waiting'))

export const Answered = Waiting.extend({
  tags: ['!autodocs'],
  parameters: { shows: '' },
  async play() {
    await press(/^Allow:.*a\.txt/)
    await press(/^Deny:.*b\.txt/)
    await expectSent('[{"type":"approve"},{"type":"reject"')
    await screen.findByRole('group', { name: /^Denied by you/ })
  },
})
