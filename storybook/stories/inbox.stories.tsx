import { expect, waitFor } from 'storybook/test'
import { ApprovalInbox, type ApprovalInboxProps } from 'tool-confirm/query'
import preview from '../.storybook/preview.tsx'
import { written } from './code/written.ts'
import { press } from './support/actions.ts'
import { brokenGate, confirmUrl, silentGate } from './support/gates.ts'
import { decideElsewhere, gateWithFates, gateWithRefunds, LINKED_ID } from './support/refunds.ts'

const chatUrl = written<ApprovalInboxProps['chatUrl']>(
  ({ session }) => `#chat-${session}`,
  '({ session }) => `#chat-${session}`',
)

const meta = preview.meta({
  title: 'Components/ApprovalInbox',
  component: ApprovalInbox,
  args: { confirmUrl },
  argTypes: { chatUrl: { control: false } },
  parameters: { scene: { queries: true } },
})

export const Waiting = meta.story({
  args: { chatUrl },
  parameters: { server: gateWithRefunds(2), shows: 'A-1002' },
})

export const Dark = Waiting.extend({ globals: { theme: 'dark' } })

export const Empty = meta.story({ parameters: { server: gateWithRefunds(0), shows: 'Nothing' } })

/** Beside what waits for the reader: their own requests, and what has been decided. */
export const EveryDay = meta.story({
  parameters: {
    server: gateWithFates('denied', 'ran', 'waits', 'own'),
    shows: 'Refunded last week',
  },
})

/** An allow is followed until the tool has run, or never will. */
export const Outcomes = meta.story({
  parameters: {
    server: gateWithFates('expired', 'withdrawn', 'may-have-run', 'failed', 'ran', 'not-yet'),
    shows: 'may have run',
  },
})

/** The page that a link in a mail or a chat message opens. */
export const OneCall = meta.story({
  args: { approvalId: LINKED_ID },
  parameters: { server: gateWithFates('waits', 'waits'), shows: 'A-1001' },
})

export const OneCallClosed = meta.story({
  args: { approvalId: LINKED_ID },
  parameters: { server: gateWithFates('withdrawn'), shows: 'Withdrawn by' },
})

/** Someone with no right to a call reads the same. */
export const OneCallGone = meta.story({
  args: { approvalId: LINKED_ID },
  parameters: { server: gateWithFates(), shows: 'no longer exists' },
})

export const Loading = meta.story({ parameters: { server: silentGate, shows: 'Loading' } })

export const LoadFailed = meta.story({
  parameters: { server: brokenGate, shows: 'reported an error' },
})

export const Allowing = meta.story({
  tags: ['!autodocs'],
  parameters: { server: gateWithRefunds(2) },
  async play({ canvas }) {
    await press(/^Allow:/)
    await expect(await canvas.findByRole('group', { name: /^Allowed/ })).toHaveTextContent('A-1001')
  },
})

/** The call keeps its place, so that nothing moves under the pointer. */
export const DecidedBySomeoneElse = meta.story({
  tags: ['!autodocs'],
  parameters: { server: gateWithRefunds(2) },
  async play({ canvas }) {
    await canvas.findAllByRole('button', { name: /^Allow:/ })
    await decideElsewhere()
    await waitFor(() =>
      expect(canvas.getAllByRole('group')[0]).toHaveTextContent('Denied by controller'),
    )
  },
})

export const SeveralPages = meta.story({
  tags: ['!autodocs'],
  parameters: { server: gateWithRefunds(21) },
  async play({ canvas }) {
    await press(/^Show/)
    await waitFor(() => expect(canvas.getAllByRole('listitem')).toHaveLength(21))
  },
})
