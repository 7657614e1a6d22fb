import { expect, screen, userEvent } from 'storybook/test'
import { ToolConfirmationControls } from 'tool-confirm'
import type { ApprovalRequest } from 'tool-confirm/core'
import preview from '../.storybook/preview.tsx'
import { gitLog, SCOPE } from './support/calls.ts'
import { scene } from './support/scene.ts'
import { ask, decide } from './support/steps.ts'

const declaration = {
  title: 'Refund an order',
  inputSchema: { properties: { order: { title: 'Order' }, method: { title: 'Paid back to' } } },
}

function refund(approvalId: string, order: string, amount: number): ApprovalRequest {
  const args = { order, amount, method: 'card' }
  return { approvalId, toolName: 'refund_order', args, declaration }
}

const first = refund('first', 'A-1041', 12)
const reach = { any: ['order'], upTo: { amount: 50 } }
const remember = decide(first, 'allow_session', { reach, times: 10 })

/** Opens the picker, in whatever language. */
async function open(): Promise<HTMLSelectElement[]> {
  await userEvent.click(document.querySelector('[data-part="picker"] button')!)
  return screen.findAllByRole<HTMLSelectElement>('combobox')
}

/** Change opens the picker, in which the person says how far Always allow reaches. */
const meta = preview.meta({
  title: 'Components/Picker',
  component: ToolConfirmationControls,
  args: { scope: SCOPE, approvalId: 'first' },
  argTypes: { children: { control: false } },
})

export const Closed = meta.story({ parameters: scene('Change', ask(first)) })

export const UpToAnAmount = Closed.extend({
  tags: ['!autodocs'],
  async play({ canvas }) {
    const [, order, , amount, , times] = await open()
    await userEvent.selectOptions(order!, 'any')
    await userEvent.selectOptions(amount!, 'upTo')
    await userEvent.type(canvas.getByRole('spinbutton'), '{Backspace}{Backspace}50')
    await userEvent.selectOptions(times!, '10')
    await expect(canvas.getByText(/Amount.* 50/)).toBeVisible()
  },
})

/** Widening a shell, or a destructive tool, warns in words. */
export const Warning = meta.story({
  args: { approvalId: gitLog.approvalId },
  tags: ['!autodocs'],
  parameters: scene('Change', ask(gitLog)),
  async play({ canvasElement }) {
    await userEvent.selectOptions((await open())[0]!, 'tool')
    await expect(canvasElement.querySelector('.tc-warning')).toBeVisible()
  },
})

/** In a batch, the pick stays in view until the other calls have answers. */
export const Staged = meta.story({
  parameters: scene('This rule covers', ask([first, refund('large', 'A-1043', 249)]), remember),
})

export const Saved = meta.story({ parameters: scene('10 times left', ask(first), remember) })

/** What a gate sends for a call that a rule came close to answering. */
function missed(differs: string[], times: number): ApprovalRequest {
  const parts = [{ kind: 'exact-arguments' as const }]
  return {
    ...refund('first', 'A-1043', differs.length > 0 ? 249 : 19),
    choices: [
      { id: 'allow_once', effect: 'allow' },
      { id: 'allow_session', effect: 'allow', remember: 'session', covers: 'this call', parts },
      { id: 'deny_once', effect: 'deny' },
    ],
    picks: { missed: { differs, reach, times } },
  }
}

/** The call asks although a rule for its tool exists. Change starts from that rule. */
export const AnArgumentDiffers = meta.story({
  parameters: scene('differs from your rule', ask(missed(['amount'], 9))),
})

/** The picker says so if the call that it would allow is itself above the limit. */
export const AboveTheLimit = AnArgumentDiffers.extend({
  tags: ['!autodocs'],
  async play({ canvasElement }) {
    await open()
    await expect(canvasElement.querySelector('.tc-pick .tc-warning')).toBeVisible()
  },
})

export const UsedUp = meta.story({ parameters: scene('is used up', ask(missed([], 0))) })

export const Refused = meta.story({
  parameters: scene(
    'Your answer was refused',
    ask(first),
    decide(first, 'allow_session', { reach: { any: ['customer'] } }),
  ),
})
