import { expect } from 'storybook/test'
import { ToolConfirmationControls } from 'tool-confirm'
import preview from '../.storybook/preview.tsx'
import { written } from './code/written.ts'
import { call, gitLog } from './support/calls.ts'
import { asked, controlsMeta } from './support/controls.tsx'
import { scene } from './support/scene.ts'
import { ask, close, decide, draft, fail, hang, refuse } from './support/steps.ts'

const meta = preview.meta({
  title: 'Components/ToolConfirmationControls',
  component: ToolConfirmationControls,
  ...controlsMeta,
})

export const Pending = meta.story({ parameters: asked('Always allow') })

/** For an app whose own card already shows the call. The controls go inside that card. */
export const Inline = meta.story({ args: { variant: 'inline' }, parameters: asked('Details') })

/** The main entry alone, without `richPreview`. */
export const PlainPreview = meta.story({ parameters: { ...asked('~/shop'), plainPreview: true } })

/** A call that needs no approval gets nothing added. */
export const Ungated = meta.story({
  args: { approvalId: undefined },
  parameters: scene('Your own tool card'),
})

export const ProtocolChoices = meta.story({
  parameters: asked('No, keep planning', {
    accepts: {},
    choices: [
      { id: 'yes', effect: 'allow', label: 'Yes, this once' },
      {
        id: 'auto',
        effect: 'allow',
        remember: 'always',
        label: 'Yes, allow all edits during this session',
      },
      { id: 'no', effect: 'deny', label: 'No, keep planning' },
      { id: 'never', effect: 'deny', remember: 'always' },
    ],
  }),
})

export const MessageOnly = meta.story({
  parameters: asked('Delete the 14 drafts?', {
    toolName: '',
    args: {},
    accepts: {},
    server: 'files',
    message: 'Delete the 14 drafts?',
  }),
})

export const SubAgent = meta.story({
  parameters: asked('Asked by release-notes', {
    agent: 'release-notes',
    message: 'It reads the history of a private repository.',
  }),
})

export const RepeatAfterDenial = meta.story({
  parameters: asked('denied before', { repeat: true }),
})

export const Countdown = meta.story({ parameters: asked('Expires in', { expiresInMs: 59_000 }) })

/** Always allow says what it would cover, for each part of the line. */
export const CoversSeveralParts = meta.story({
  parameters: asked('read-only commands', {
    args: { command: 'cd shop && npm test 2>&1 | tail -20' },
  }),
})

/** A write is remembered for the same target. Only its prose may change. */
export const CoversOtherText = meta.story({
  parameters: asked('with the same', {
    toolName: 'send_email',
    args: {
      to: 'okafor@client.example',
      subject: 'Your March invoice',
      body: 'We have refunded the second charge.',
      send_at: '2027-01-04T08:00:00Z',
    },
  }),
})

/** With no prose, a write is remembered only as it is. */
export const CoversOneCall = meta.story({
  parameters: asked('same arguments', {
    toolName: 'refund',
    args: { order: 'A-1042', cents: 4800 },
  }),
})

/** A read is remembered for any ids, but not for another action. */
export const CoversOtherReads = meta.story({
  parameters: asked('only reads', {
    toolName: 'get_order',
    args: { id: 'A-1042', action: 'items' },
  }),
})

/** One answer covers all the tools that a server declares to only read. */
export const CoversDeclaredReads = meta.story({
  parameters: asked('every tool of', {
    toolName: 'customer',
    server: 'crm',
    args: { id: 'C-17' },
    declaration: { title: 'Look up a customer', annotations: { readOnlyHint: true } },
  }),
})

/** No rule for reading covers a secret, and the card says so. */
export const MayReadASecret = meta.story({
  parameters: asked('may read a secret', { args: { command: 'cat .env' } }),
})

/** Where nothing can be remembered, the card says why. */
export const NoAlwaysAllow = meta.story({
  parameters: asked('variable', { args: { command: 'rm -r $BUILD_DIR' } }),
})

/** One of the gate's `ask` patterns matched. */
export const AskedByPattern = meta.story({
  parameters: asked('git push *', {
    args: { command: 'git push origin main' },
    pattern: 'git push *',
    alwaysAsks: 'policy',
    choices: [
      { id: 'allow_once', effect: 'allow' },
      { id: 'deny_once', effect: 'deny' },
    ],
  }),
})

/** The person who asked can only withdraw. Someone else answers, in `ApprovalInbox`. */
export const WaitingForSecondPerson = meta.story({
  parameters: asked('Withdraw', {
    toolName: 'refund',
    args: { order: 'A-1042', amount: '249.00 EUR' },
    approvers: ['finance'],
    accepts: {},
    choices: [{ id: 'deny_once', effect: 'deny' }],
  }),
})

export const TypedReason = meta.story({
  parameters: scene(
    'Deny with this reason',
    ask(gitLog),
    draft(gitLog, { reason: 'Read the changelog instead.' }),
  ),
})

export const ConnectionLost = meta.story({
  parameters: scene('Connection lost', ask(gitLog), close('lost')),
})

/** One answer of a batch, which goes out when the batch is complete. */
export const Staged = meta.story({
  parameters: scene(
    '1 more answer',
    ask([gitLog, call('other', 'terminal', { command: 'ls' })]),
    decide(gitLog, 'allow_once'),
  ),
})

export const Sending = meta.story({
  parameters: scene('Sending', ask(gitLog, hang), decide(gitLog, 'allow_once')),
})

export const SendFailed = meta.story({
  parameters: scene('The server replied 503.', ask(gitLog, fail), decide(gitLog, 'allow_once')),
})

/** The server certainly did not take the answer, and trying again would not help. */
export const Refused = meta.story({
  parameters: scene('may not run commands', ask(gitLog, refuse), decide(gitLog, 'allow_once')),
})

function Broken(): never {
  throw new Error('This card throws on purpose.')
}
written(
  Broken,
  'Broken',
  "function Broken(): never { throw new Error('This card throws on purpose.') }",
)

export const CardThatThrows = meta.story({
  args: { children: <Broken />, showPreview: false },
  parameters: asked('could not be shown'),
})

export const AllChoices = meta.story({
  tags: ['!autodocs'],
  parameters: asked('Always allow'),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^More/ }))
    await expect(canvas.getByRole('button', { name: /^Block in this chat/ })).toBeVisible()
  },
})

export const InvalidEdit = meta.story({
  tags: ['!autodocs'],
  parameters: scene('Allow with these changes', ask(gitLog), draft(gitLog, { editing: true })),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Edit as JSON' }))
    await userEvent.type(canvas.getByLabelText('Arguments, as JSON'), ',')
    await userEvent.click(canvas.getByRole('button', { name: 'Allow with these changes' }))
    await expect(await canvas.findByRole('alert')).toHaveTextContent('not valid JSON')
  },
})
