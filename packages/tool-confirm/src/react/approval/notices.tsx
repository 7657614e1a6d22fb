'use client'
import { forwardRef } from 'react'
import { isOpen } from '../../core/approval/status.ts'
import { MAY_HAVE_RUN } from '../../protocol/ai-sdk-part.ts'
import { useLabels } from '../labels/use-labels.ts'
import { quotable } from '../text/call-text.ts'
import { Folded } from '../text/folded.tsx'
import { useApprovalContext } from './approval-context.ts'
import { PartElement, type PartProps } from './part.tsx'

/** Which agent asks and why, and any warning about the call. */
export const Notices = forwardRef<HTMLDivElement, PartProps>(function Notices(props, ref) {
  const t = useLabels()
  const { approval, warnings } = useApprovalContext()
  const { agent, message } = approval
  const waits = isOpen(approval.status)
  const pattern = waits && approval.pattern
  const all = approval.repeat && waits ? [t('repeat'), ...warnings] : warnings
  if (!agent && !message && !pattern && all.length === 0) return null
  return (
    <PartElement name="notices" look="tc-notices" given={props} givenRef={ref}>
      {agent && (
        <div className="tc-agent" translate="no">
          {t('askedBy', { agent: quotable(agent) })}
        </div>
      )}
      {message && (
        <Folded
          prose
          text={
            message === MAY_HAVE_RUN
              ? t('error_no-result', { error: message })
              : t.received(message)
          }
        />
      )}
      {pattern && (
        <div className="tc-note" translate="no">
          {t('pattern', { pattern: quotable(pattern) })}
        </div>
      )}
      {all.map((warning) => (
        <div key={warning} className="tc-warning" translate="no">
          {warning}
        </div>
      ))}
    </PartElement>
  )
})
