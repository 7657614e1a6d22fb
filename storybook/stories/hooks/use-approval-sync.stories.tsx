import { expect, waitFor } from 'storybook/test'
import preview from '../../.storybook/preview.tsx'
import Example from '../../examples/use-approval-sync.tsx'
import source from '../../examples/use-approval-sync.tsx?raw'
import { press } from '../support/actions.ts'
import { example } from '../support/example.tsx'
import { gateWithWaitingCall } from '../support/gates.ts'

/**
 * Restores the calls that wait at the gate after a reload, and settles those that were answered
 * somewhere else. This page starts with an empty store.
 */
const meta = preview.meta({
  title: 'Hooks/useApprovalSync',
  parameters: { server: gateWithWaitingCall, docs: { canvas: { sourceState: 'shown' } } },
})

export const Restored = meta.story(example(Example, source, 'git push origin main'))

export const Answered = Restored.extend({
  tags: ['!autodocs'],
  parameters: { shows: '' },
  async play() {
    await press(/^Allow:/)
    await waitFor(async () => {
      const reply = await fetch('/api/tool-confirm/pending?session_id=chat')
      await expect(await reply.json()).toMatchObject({ pending: [] })
    })
  },
})
