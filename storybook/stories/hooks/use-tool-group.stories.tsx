import { expect } from 'storybook/test'
import preview from '../../.storybook/preview.tsx'
import Example from '../../examples/use-tool-group.tsx'
import source from '../../examples/use-tool-group.tsx?raw'
import { press } from '../support/actions.ts'
import { example } from '../support/example.tsx'

/**
 * The behaviour of `ToolGroup`, for a collapsible group of your own. It stays open while one of its
 * calls waits.
 */
const meta = preview.meta({
  title: 'Hooks/useToolGroup',
  parameters: { docs: { canvas: { sourceState: 'shown' } } },
})

export const Waiting = meta.story(example(Example, source, '2 steps, 2 waiting'))

export const AllAllowed = Waiting.extend({
  tags: ['!autodocs'],
  parameters: { shows: '' },
  async play({ canvas }) {
    await press('Allow all')
    await expect(await canvas.findByText('2 steps, 0 waiting')).toBeEnabled()
    await expect(canvas.getAllByText('Allowed by you')).toHaveLength(2)
  },
})
