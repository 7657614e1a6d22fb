'use client'
import { forwardRef } from 'react'
import { isOpen } from '../../core/approval/status.ts'
import { useReasonText } from '../labels/use-reason-text.ts'
import { useKit } from '../provider/context.ts'
import { quotable } from '../text/call-text.ts'
import { Folded } from '../text/folded.tsx'
import { Verbatim } from '../text/names.tsx'
import { RuleNote } from '../text/rule-note.tsx'
import { executionText, repeatsPattern, statusLook, statusText } from '../text/status-text.ts'
import { useApprovalContext } from './approval-context.ts'
import { PartElement, type PartProps } from './part.tsx'

/** Once the call has ended: who decided what and why, what became of it, and its rule, with Revoke. */
export const Record = forwardRef<HTMLDivElement, PartProps>(function Record(props, ref) {
  const { t, slots, readOnly } = useKit()
  const { approval, words } = useApprovalContext()
  const { status, by, rule, pattern, choice } = approval
  const reason = useReasonText(approval.reason, approval.why)
  if (isOpen(status)) return null
  const execution = executionText(approval, t)
  // Only an agent's own words can say what it will remember.
  const option = choice?.remember && choice.label
  // A mention with no date may not say that its rule is for every chat either.
  const where = rule?.always ? t('inEveryChat') : rule?.createdAt ? t('inThisChat') : undefined
  return (
    <PartElement name="record" look="tc-row tc-record" given={props} givenRef={ref}>
      <span className={`tc-status ${statusLook(approval)}`}>
        {statusText(approval, t, readOnly)}
      </span>
      {execution && <span className={`tc-note tc-${approval.execution}`}>{execution}</span>}
      {option && <Verbatim>{t('quoted', { text: quotable(option) })}</Verbatim>}
      {pattern && by === 'policy' && (
        <Verbatim>{t('pattern', { pattern: quotable(pattern) })}</Verbatim>
      )}
      {rule && (
        <RuleNote rule={rule} status={status} where={where} words={words}>
          {!readOnly && <slots.Revoke rule={rule} />}
        </RuleNote>
      )}
      {reason && !repeatsPattern(approval) && <Folded prose text={reason} />}
    </PartElement>
  )
})
