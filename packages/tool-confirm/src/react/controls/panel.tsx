'use client'
import { memo, type ReactElement, type ReactNode } from 'react'
import { isOpen } from '../../core/approval/status.ts'
import type { Approval as Gated } from '../../core/types.ts'
import * as Approval from '../../parts/index.ts'
import { useApprovalContext } from '../approval/approval-context.ts'
import { MoreOptions } from '../approval/more.tsx'
import { CallPreview } from '../approval/preview.tsx'
import { GatedRoot } from '../approval/root.tsx'
import { FieldEditor } from '../editor/field-editor.tsx'
import { usePressGuard } from '../internal/use-press-guard.ts'
import { useKit, type Variant } from '../provider/context.ts'
import { needsApprover } from '../text/status-text.ts'

interface LayoutProps {
  showPreview?: boolean
  /** The host's card has thrown, so nothing else shows the call. */
  cardFailed?: boolean
}

interface ApprovalPanelProps extends LayoutProps {
  approval: Gated
  /** Left out, the provider's. */
  variant?: Variant
  className?: string
}

/** The stylesheet covers this during the press guard's delay, so browser test tools wait for it. */
function Actions({ details }: { details?: ReactNode }): ReactElement {
  const { approval, takesAnswer } = useApprovalContext()
  const { slots } = useKit()
  const guard = usePressGuard()
  const edits = takesAnswer && approval.accepts?.editedArgs && !slots.Editor
  const choices = <Approval.Choices />
  const isPassive = !takesAnswer || needsApprover(approval)
  // Text that changes comes after the buttons, so that they keep their place.
  return (
    <div className={isPassive ? 'tc-actions tc-passive' : 'tc-actions'} {...guard.props}>
      {edits ? <FieldEditor offered>{choices}</FieldEditor> : choices}
      <div className={approval.alwaysLate ? 'tc-foot tc-late' : 'tc-foot'}>
        {takesAnswer && approval.picks ? (
          <div className="tc-covered">
            <Approval.Covers />
            <Approval.Picker />
          </div>
        ) : (
          <Approval.Covers />
        )}
        {details}
      </div>
      <MoreOptions editsInPlace given={{ children: <Approval.Reason /> }} />
      <Approval.Progress />
    </div>
  )
}

function CardLayout({ showPreview = true, cardFailed }: LayoutProps): ReactElement {
  const { approval } = useApprovalContext()
  const waits = isOpen(approval.status)
  return (
    <>
      {(showPreview || cardFailed) && <CallPreview brief={!waits} />}
      <Approval.Notices />
      {waits ? <Actions /> : <Approval.Record />}
    </>
  )
}

function InlineLayout({ cardFailed }: LayoutProps): ReactElement {
  const { approval } = useApprovalContext()
  const details = <Approval.Details needed={cardFailed} />
  const waits = isOpen(approval.status)
  return (
    <>
      {waits ? <Approval.Notices /> : <Approval.Record />}
      {waits ? <Actions details={details} /> : details}
    </>
  )
}

/** The default composition of the parts. Give each approval its own `key`. */
export const ApprovalPanel = memo(function ApprovalPanel(props: ApprovalPanelProps): ReactElement {
  const kit = useKit()
  const { approval, variant = kit.variant, showPreview, cardFailed, className } = props
  const Layout = variant === 'inline' ? InlineLayout : CardLayout
  const given = {
    className,
    'data-tool-confirm': 'controls',
    'data-variant': variant,
    children: <Layout showPreview={showPreview} cardFailed={cardFailed} />,
  }
  return <GatedRoot approval={approval} given={given} />
})
