import { expect } from 'storybook/test'
import { ToolConfirmationControls } from 'tool-confirm'
import type { ApprovalRequest } from 'tool-confirm/core'
import preview from '../.storybook/preview.tsx'
import { accept, call, fail, gitLog, hang, refOf, SCOPE } from './support/calls.ts'
import { stage, type StageOptions } from './support/stage.tsx'

const asked = (more: Partial<ApprovalRequest>, options?: StageOptions): { stage: StageOptions } =>
  stage((run) => run.ask([{ ...gitLog, ...more }], accept), options)
const byRule = { status: 'allowed', by: 'rule', rule: { id: 'r', covers: 'git log …' } } as const

const meta = preview.meta({
  title: 'ToolConfirmationControls',
  component: ToolConfirmationControls,
  args: {
    scope: SCOPE,
    approvalId: gitLog.approvalId,
    children: <div className="host-card">Your own tool card</div>,
  },
  argTypes: { children: { control: false } },
})

export const Pending = meta.story({ parameters: asked({}) })

/** The main entry alone, without `richPreview`. */
export const PlainPreview = meta.story({ parameters: asked({}, { preview: undefined }) })

export const Ungated = meta.story({ args: { approvalId: undefined } })

export const AllChoices = meta.story({
  parameters: asked({}),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^More/ }))
    await expect(canvas.getByRole('button', { name: /^Block in this chat/ })).toBeVisible()
  },
})

export const ProtocolChoices = meta.story({
  parameters: asked({
    accepts: {},
    choices: [
      { id: 'yes', effect: 'allow', label: 'Yes, this once' },
      { id: 'auto', effect: 'allow', remember: 'always', label: 'Yes, and stop asking' },
      { id: 'no', effect: 'deny', label: 'No, keep planning' },
      { id: 'never', effect: 'deny', remember: 'always' },
    ],
  }),
})

export const MessageOnly = meta.story({
  parameters: asked({
    toolName: '',
    args: {},
    accepts: {},
    server: 'files',
    message: 'Delete the 14 drafts?',
  }),
})

export const SubAgent = meta.story({
  parameters: asked({
    agent: 'release-notes',
    message: 'It reads the history of a private repository.',
  }),
})

export const RepeatAfterDenial = meta.story({ parameters: asked({ repeat: true }) })

export const Countdown = meta.story({ parameters: asked({ expiresInMs: 59_000 }) })

export const ConnectionLost = meta.story({
  parameters: stage((run) => [run.ask([gitLog], accept), run.close('lost')]),
})

export const Staged = meta.story({
  parameters: stage((run, store) => [
    run.ask([gitLog, call('other', 'terminal', { command: 'ls' })], accept),
    store.decide(refOf(gitLog), 'allow_once'),
  ]),
})

export const Sending = meta.story({
  parameters: stage((run, store) => [
    run.ask([gitLog], hang),
    store.decide(refOf(gitLog), 'allow_once'),
  ]),
})

export const SendFailed = meta.story({
  parameters: stage((run) => run.ask([gitLog], fail)),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Allow:/ }))
    await expect(await canvas.findByRole('alert')).toHaveTextContent('503')
  },
})

export const InvalidEdit = meta.story({
  parameters: asked({}),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^More/ }))
    await userEvent.click(canvas.getByRole('button', { name: 'Edit arguments' }))
    await userEvent.type(canvas.getByLabelText('Arguments, as JSON'), ',')
    await userEvent.click(canvas.getByRole('button', { name: 'Allow with these changes' }))
    await expect(canvas.getByRole('alert')).toHaveTextContent('not valid JSON')
  },
})

export const Allowed = meta.story({
  parameters: asked({ outcome: { status: 'allowed', by: 'user' } }),
})

export const AllowedWithEdits = meta.story({
  parameters: asked({
    outcome: { status: 'allowed', by: 'user', editedArgs: { command: 'git log -n 1' } },
  }),
})

export const AllowedByRule = meta.story({ parameters: asked({ outcome: byRule }) })

export const Denied = meta.story({
  parameters: asked({
    outcome: { status: 'denied', by: 'user', reason: 'Read the changelog instead.' },
  }),
})

export const DeniedByPolicy = meta.story({
  parameters: asked({ outcome: { status: 'denied', by: 'policy' } }),
})

export const Expired = meta.story({ parameters: asked({ outcome: { status: 'expired' } }) })

export const Cancelled = meta.story({ parameters: asked({ outcome: { status: 'cancelled' } }) })

export const Unknown = meta.story({ parameters: asked({ outcome: { status: 'unknown' } }) })

function Broken(): never {
  throw new Error('This story’s card throws on purpose.')
}

export const CardThatThrows = meta.story({
  args: { children: <Broken />, showPreview: false },
  parameters: asked({}),
})
