'use client'
import { memo, type ReactElement, type ReactNode } from 'react'
import { isOpen } from '../../core/approval/status.ts'
import type { CallRef } from '../../core/types.ts'
import * as Approval from '../../parts/index.ts'
import { useApprovalContext } from '../approval/approval-context.ts'
import { usePressGuard } from '../internal/use-press-guard.ts'

interface ApprovalPanelProps extends CallRef {
  showPreview: boolean
  className?: string
}

/** The stylesheet covers this during the press guard's delay, so browser test tools wait for it. */
function Actions({ children }: { children: ReactNode }): ReactElement {
  const guard = usePressGuard()
  return (
    <div className="tc-actions" {...guard.props}>
      {children}
    </div>
  )
}

function ActionsOrRecord(): ReactElement {
  const { approval } = useApprovalContext()
  if (!isOpen(approval.status)) return <Approval.Record />
  // Text that changes comes after the buttons, so that they keep their place.
  return (
    <Actions>
      <Approval.Choices />
      <Approval.Covers />
      <Approval.More>
        <Approval.Reason />
      </Approval.More>
      <Approval.Progress />
    </Actions>
  )
}

/** The default composition of the parts: what is asked, then the buttons or the record. */
export const ApprovalPanel = memo(function ApprovalPanel({
  showPreview,
  ...root
}: ApprovalPanelProps): ReactElement {
  return (
    <Approval.Root {...root} data-tool-confirm="controls">
      {showPreview && <Approval.Preview />}
      <Approval.Notices />
      <ActionsOrRecord />
    </Approval.Root>
  )
})
