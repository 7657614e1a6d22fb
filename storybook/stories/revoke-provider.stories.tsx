import { expect, fn, waitFor } from 'storybook/test'
import { RevokeProvider, ToolConfirmationControls } from 'tool-confirm'
import preview from '../.storybook/preview.tsx'
import { accept, gitLog, SCOPE } from './support/calls.ts'
import { stage } from './support/stage.tsx'

const outcome = { status: 'allowed', by: 'rule', rule: { id: 'r', covers: 'git log …' } } as const

const meta = preview.meta({
  title: 'RevokeProvider',
  component: RevokeProvider,
  args: {
    onRevokeRule: fn(async () => {}),
    children: <ToolConfirmationControls scope={SCOPE} approvalId={gitLog.approvalId} />,
  },
  argTypes: { children: { control: false } },
  parameters: stage((run) => run.ask([{ ...gitLog, outcome }], accept)),
})

export const Offered = meta.story()

export const Revoked = meta.story({
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Revoke/ }))
    await waitFor(() => expect(canvas.getByText('Revoked')).toBeVisible())
    await expect(args.onRevokeRule).toHaveBeenCalledWith('r')
  },
})

export const Failed = meta.story({
  args: { onRevokeRule: () => Promise.reject(new Error('The server cannot be reached.')) },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Revoke/ }))
    await expect(await canvas.findByRole('alert')).toHaveTextContent('Not revoked.')
  },
})
