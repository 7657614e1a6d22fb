import preview from '../../.storybook/preview.tsx'
import Example from '../../examples/codex.tsx'
import source from '../../examples/codex.tsx?raw'
import { press } from '../support/actions.ts'
import { example } from '../support/example.tsx'
import { expectSent } from './peers.ts'

/**
 * The commands, file changes, permissions and MCP tools of `codex app-server`.
 */
const meta = preview.meta({
  title: 'Protocols/Codex',
  parameters: { docs: { canvas: { sourceState: 'shown' } } },
})

export const Waiting = meta.story(example(Example, source, 'npm install left-pad'))

export const Answered = Waiting.extend({
  tags: ['!autodocs'],
  parameters: { shows: '' },
  async play() {
    await press(/^More/)
    await press(/^Allow in every chat/)
    await expectSent('{"execpolicy_amendment":["npm","install"]}')
  },
})
