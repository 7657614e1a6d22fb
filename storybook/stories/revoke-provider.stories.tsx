import { expect, fn, waitFor } from 'storybook/test'
import { RevokeProvider, ToolConfirmationControls } from 'tool-confirm'
import preview from '../.storybook/preview.tsx'
import { written } from './code/written.ts'
import { gitLog, SCOPE } from './support/calls.ts'
import { ended } from './support/controls.tsx'

const byRule = { status: 'allowed', by: 'rule', rule: { id: 'r', covers: 'git log …' } } as const

const revoke = written(
  fn(async () => {}),
  'async (id) => console.log(`Revoke the rule ${id} on your server.`)',
)
const cannotRevoke = written(
  () => Promise.reject(new Error('The server cannot be reached.')),
  "() => Promise.reject(new Error('The server cannot be reached.'))",
)

const meta = preview.meta({
  title: 'Components/RevokeProvider',
  component: RevokeProvider,
  args: {
    onRevokeRule: revoke,
    children: <ToolConfirmationControls scope={SCOPE} approvalId={gitLog.approvalId} />,
  },
  argTypes: { children: { control: false } },
  parameters: ended('Revoke', byRule),
})

export const Offered = meta.story()

export const RevokedElsewhere = meta.story({
  parameters: ended('Revoked', { ...byRule, rule: { ...byRule.rule, revoked: true } }),
})

export const Revoked = meta.story({
  tags: ['!autodocs'],
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Revoke/ }))
    await waitFor(() => expect(canvas.getByText('Revoked')).toBeVisible())
    await expect(args.onRevokeRule).toHaveBeenCalledWith('r')
  },
})

export const Failed = meta.story({
  tags: ['!autodocs'],
  args: { onRevokeRule: cannotRevoke },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Revoke/ }))
    await expect(await canvas.findByRole('alert')).toHaveTextContent('Not revoked.')
  },
})
