'use client'
import { forwardRef } from 'react'
import { isOpen } from '../../core/approval/status.ts'
import { useLabels } from '../labels/use-labels.ts'
import { useSlots } from '../provider/slots.tsx'
import { RevokeButton } from '../revoke/revoke-button.tsx'
import { clip, verdictText } from '../text/call-text.ts'
import { Folded } from '../text/folded.tsx'
import { marked } from '../text/hidden-characters.tsx'
import { useApprovalContext } from './approval-context.ts'
import { PartElement, type PartProps } from './part.tsx'

/** Once the call has ended: who decided what and why, and the rule behind it, with Revoke. */
export const Record = forwardRef<HTMLDivElement, PartProps>(function Record(props, ref) {
  const t = useLabels()
  const { Revoke = RevokeButton } = useSlots()
  const { approval } = useApprovalContext()
  const { status, reason, rule, editedArgs } = approval
  if (isOpen(status)) return null
  return (
    <PartElement name="record" look="tc-row tc-record" given={props} givenRef={ref}>
      <span className={`tc-status tc-${status}`}>
        {verdictText(approval, t)}
        {editedArgs !== undefined && ` ${t('edited')}`}
      </span>
      {rule && (
        <div className="tc-row tc-note">
          {marked(t('rule', { covers: clip(rule.covers) }))}
          <Revoke rule={rule} />
        </div>
      )}
      {reason && <Folded className="tc-prose" text={reason} />}
    </PartElement>
  )
})
