'use client'
import { forwardRef, type ReactElement } from 'react'
import {
  type ButtonProps,
  type CallRef,
  ToolConfirmationProvider,
  type ToolConfirmationProviderProps,
} from 'tool-confirm'
import * as Approval from 'tool-confirm/parts'
import 'tool-confirm/styles.css'
import 'tool-confirm/shadcn.css'
import { Button } from './ui/button.tsx'

const VARIANTS = {
  primary: 'default',
  secondary: 'outline',
  danger: 'destructive',
  quiet: 'ghost',
} as const

const ApprovalButton = forwardRef<HTMLButtonElement, ButtonProps>(function ApprovalButton(
  { intent, ...props },
  ref,
) {
  return <Button size="sm" variant={VARIANTS[intent]} {...props} ref={ref} />
})

/** Its button goes at the end of a row, and what that unfolds goes below all rows. */
const disclosure = (
  <div className="contents *:order-last *:col-span-full *:first:order-none *:first:col-[2] *:first:justify-self-end" />
)

/** Goes around the chat, and draws every button of the kit with your own `Button`. */
export function ToolApprovalProvider(props: ToolConfirmationProviderProps): ReactElement {
  const slots = { Button: ApprovalButton, ...props.components, ...props.slots }
  return <ToolConfirmationProvider variant="inline" {...props} slots={slots} />
}

/**
 * Goes inside your tool card, below the arguments. It draws the buttons while the call waits, one
 * line once it has ended, and nothing for a call that needs no approval.
 */
export function ToolApproval(props: CallRef & { className?: string }): ReactElement {
  return (
    <Approval.Root data-variant="inline" {...props}>
      <Approval.Notices />
      <Approval.Record />
      <div className="grid grid-flow-dense grid-cols-[minmax(0,1fr)_auto] items-center gap-2 empty:hidden">
        <Approval.Choices className="col-start-1" />
        <div className="col-start-1 empty:hidden has-[fieldset]:col-span-full">
          <Approval.Covers />
          <Approval.Picker />
        </div>
        <Approval.More render={disclosure}>
          <Approval.Reason />
        </Approval.More>
        <Approval.Details render={disclosure} />
      </div>
      <Approval.Progress />
    </Approval.Root>
  )
}
