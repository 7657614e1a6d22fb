'use client'
import { forwardRef } from 'react'
import { isOpen } from '../../core/approval/status.ts'
import { Fields } from '../fields/fields.tsx'
import { useReasonText } from '../labels/use-reason-text.ts'
import { useKit } from '../provider/context.ts'
import { quotable } from '../text/call-text.ts'
import { Folded } from '../text/folded.tsx'
import { Verbatim } from '../text/names.tsx'
import { useApprovalContext } from './approval-context.ts'
import { PartElement, type PartProps } from './part.tsx'

/** Which agent asks and why, what else it says, and any warning about the call. */
export const Notices = forwardRef<HTMLDivElement, PartProps>(function Notices(props, ref) {
  const { t } = useKit()
  const { approval, warnings } = useApprovalContext()
  const { agent } = approval
  const message = useReasonText(approval.message, approval.messageWhy)
  const waits = isOpen(approval.status)
  const pattern = waits && approval.pattern
  const facts = waits && approval.facts
  const all = approval.repeat && waits ? [t('repeat'), ...warnings] : warnings
  if (!agent && !message && !facts && !pattern && all.length === 0) return null
  return (
    <PartElement name="notices" look="tc-notices" given={props} givenRef={ref}>
      {agent && <Verbatim look="tc-agent">{t('askedBy', { agent: quotable(agent) })}</Verbatim>}
      {message && <Folded prose text={message} />}
      {facts && <Fields args={facts} />}
      {pattern && <Verbatim>{t('pattern', { pattern: quotable(pattern) })}</Verbatim>}
      {all.map((warning) => (
        <Verbatim key={warning} look="tc-warning">
          {warning}
        </Verbatim>
      ))}
    </PartElement>
  )
})
