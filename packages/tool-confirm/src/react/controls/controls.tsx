'use client'
import { Component, type ReactElement, type ReactNode } from 'react'
import { keyOf } from '../../core/approval/keys.ts'
import { ApprovalPanel } from './approval-panel.tsx'
import { useKit } from '../provider/context.ts'
import { useCall } from '../approval/use-call.ts'

/** Props of `ToolConfirmationControls`. */
export interface ToolConfirmationControlsProps {
  /** The run that made the call: one assistant turn. */
  scope: string
  /** The call's approval, if its message part names one. */
  approvalId?: string
  /** Finds the approval where the part names none. */
  toolCallId?: string
  /** How many earlier calls in the scope had this `toolCallId`. */
  occurrence?: number
  /** Turn off only if the card itself shows the approval's tool and all its arguments. */
  showPreview?: boolean
  /** Added to the root of the controls. */
  className?: string
  /** The tool card. It is never wrapped in an element, and never remounted. */
  children?: ReactNode
}

interface BoundaryProps {
  children: ReactNode
  draw: (failed?: boolean) => ReactNode
}

/** Catches what a host's card throws, and tries the card again whenever it changes. */
class CardBoundary extends Component<BoundaryProps, { failed?: boolean }> {
  override state: { failed?: boolean } = {}

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true }
  }

  override componentDidUpdate({ children }: BoundaryProps, { failed }: { failed?: boolean }): void {
    // oxlint-disable-next-line react/no-did-update-set-state -- only after a failure
    if (failed && children !== this.props.children) this.setState({ failed: false })
  }

  override render(): ReactNode {
    return this.props.draw(this.state.failed)
  }
}

// Apart from the controls, because each context that a card reads slows every click in a long chat.
const CardFailed = (): ReactElement => (
  <div className="tc-root tc-note">{useKit().t('cardFailed')}</div>
)

/** Puts Allow, Always allow and Deny under any tool card, and the record once it is decided. */
export const ToolConfirmationControls = (props: ToolConfirmationControlsProps): ReactElement => {
  const { showPreview = true, className, children } = props
  const approval = useCall(props)
  const draw = (failed?: boolean): ReactNode => (
    <>
      {failed ? <CardFailed /> : children}
      {approval && (
        <ApprovalPanel
          key={keyOf(approval)}
          approval={approval}
          showPreview={failed || showPreview}
          className={className}
        />
      )}
    </>
  )
  return <CardBoundary draw={draw}>{children}</CardBoundary>
}
