import type { StoryContext } from '@storybook/react-vite'
import type { ReactElement } from 'react'
import { ToolConfirmationControls, type ToolConfirmationControlsProps } from 'tool-confirm'
import type { ApprovalRequest } from 'tool-confirm/core'
import { gitLog, SCOPE } from './calls.ts'
import { hostCard } from './host-card.tsx'
import { scene } from './scene.ts'
import { ask } from './steps.ts'

const title = (
  <p style={{ margin: '0 0 10px' }}>
    <strong>Your own tool card</strong> for <code>git log --oneline -n 3</code>
  </p>
)

/** The controls under an app's card or, inline, inside it. */
function render(
  args: ToolConfirmationControlsProps,
  { globals }: Pick<StoryContext, 'globals'>,
): ReactElement {
  const isInline = (args.variant ?? globals.variant) === 'inline'
  const card = args.children ?? (isInline ? title : hostCard('Your own tool card'))
  const controls = <ToolConfirmationControls {...args}>{card}</ToolConfirmationControls>
  return isInline ? hostCard(controls) : controls
}

/** What the stories of `ToolConfirmationControls` have in common. */
export const controlsMeta = {
  args: { scope: SCOPE, approvalId: gitLog.approvalId },
  argTypes: {
    children: { control: false },
    variant: { control: 'inline-radio', options: ['card', 'inline'] },
  },
  render,
} as const

/** The parameters of a story in which the server asks about `gitLog`, with these fields changed. */
export function asked(
  shows: string,
  fields: Partial<ApprovalRequest> = {},
): ReturnType<typeof scene> {
  return scene(shows, ask({ ...gitLog, ...fields }))
}

/** The same, for a call that has ended. */
export function ended(
  shows: string,
  outcome: ApprovalRequest['outcome'],
): ReturnType<typeof scene> {
  return asked(shows, { outcome })
}
