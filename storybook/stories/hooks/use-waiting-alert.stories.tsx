import { expect, waitFor } from 'storybook/test'
import preview from '../../.storybook/preview.tsx'
import Example from '../../examples/use-waiting-alert.tsx'
import source from '../../examples/use-waiting-alert.tsx?raw'
import { press } from '../support/actions.ts'
import { example } from '../support/example.tsx'
import { TabTitle } from '../support/tab-title.tsx'

/**
 * Puts the number of waiting calls in the tab's title, and sends one notification while the tab is
 * in the background. Your app asks for the permission.
 */
const meta = preview.meta({
  title: 'Hooks/useWaitingAlert',
  parameters: { docs: { canvas: { sourceState: 'shown' } } },
  decorators: [
    (Story) => (
      <>
        <TabTitle />
        <Story />
      </>
    ),
  ],
})

export const Waiting = meta.story(example(Example, source, 'git log'))

export const Answered = Waiting.extend({
  tags: ['!autodocs'],
  parameters: { shows: '' },
  async play() {
    await waitFor(() => expect(document.title).toMatch(/^\(1\)/))
    await press(/^Allow:/)
    await waitFor(() => expect(document.title).not.toContain('(1)'))
  },
})
