import { expect, screen } from 'storybook/test'
import preview from '../../.storybook/preview.tsx'
// oxlint-disable-next-line import/default -- `?raw` gives the file's text
import route from '../../examples/ai-sdk-route.ts?raw'
import Example from '../../examples/ai-sdk.tsx'
import source from '../../examples/ai-sdk.tsx?raw'
import { press } from '../support/actions.ts'
import { example } from '../support/example.tsx'
import { aiSdkServer } from './peers.ts'

/**
 * `useChatApprovals` wraps `useChat`. It works with any backend whose tools ask for approval.
 */
const meta = preview.meta({
  title: 'Protocols/AI SDK',
  parameters: {
    server: aiSdkServer,
    docs: {
      canvas: { sourceState: 'shown' },
      description: {
        story: `It talks to this route, in which the gate makes each answer binding:\n\`\`\`ts\n${route}\`\`\``,
      },
    },
  },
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
