import { expect, waitFor, within } from 'storybook/test'
import preview from '../../.storybook/preview.tsx'
import Example from '../../examples/modal-dialog.tsx'
import source from '../../examples/modal-dialog.tsx?raw'
import { press } from '../support/actions.ts'
import { example } from '../support/example.tsx'

/**
 * Focus and announcements stay inside a modal dialog. While it is closed, `PendingApprovals` outside
 * it shows the call that waits.
 */
const meta = preview.meta({
  title: 'Places/Modal dialog',
  parameters: { docs: { canvas: { sourceState: 'shown' } } },
})

export const Closed = meta.story(example(Example, source, 'git log'))

export const Open = Closed.extend({
  tags: ['!autodocs'],
  parameters: { shows: '' },
  async play({ canvas }) {
    await press('Open the chat')
    const dialog = within(await canvas.findByRole('dialog'))
    await expect(await dialog.findByRole('button', { name: /^Allow:/ })).toBeVisible()
    await waitFor(() => expect(canvas.getAllByRole('button', { name: /^Allow:/ })).toHaveLength(1))
  },
})
