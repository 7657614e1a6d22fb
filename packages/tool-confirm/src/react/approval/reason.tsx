'use client'
import { forwardRef, useId } from 'react'
import { isOpen } from '../../core/approval/status.ts'
import type { Approval } from '../../core/types.ts'
import { Alert } from '../internal/alert.tsx'
import { Button } from '../internal/button.tsx'
import { Textarea } from '../internal/textarea.tsx'
import { usePressGuard } from '../internal/use-press-guard.ts'
import { useFailureText } from '../labels/use-reason-text.ts'
import { useKit } from '../provider/context.ts'
import { needsApprover } from '../text/status-text.ts'
import { useApprovalContext } from './approval-context.ts'
import { mainChoices } from './main-choices.ts'
import { PartElement, type PartProps } from './part.tsx'
import { placeOfRefusal } from './place-of-refusal.ts'
import { useDraft } from './use-draft.ts'

/** The id of the choice that would carry a reason, if the call waits and takes one. */
export function reasonChoiceId(approval: Approval): string | undefined {
  const { status, accepts, choices } = approval
  const takesReason = isOpen(status) && accepts?.reason && !needsApprover(approval)
  return takesReason ? mainChoices(choices).deny?.id : undefined
}

/** A box for telling the agent why not. Its text is a draft in the store, and goes with any denial. */
export const Reason = forwardRef<HTMLDivElement, PartProps>(function Reason(props, ref) {
  const kit = useKit()
  const { store, t } = kit
  const { approval, takesAnswer } = useApprovalContext()
  const [reason, setReason] = useDraft(approval, 'reason')
  const choiceId = reasonChoiceId(approval)
  const guard = usePressGuard<HTMLElement>(takesAnswer && choiceId)
  const isRefused = placeOfRefusal(approval, kit) === 'reason'
  const refusal = useFailureText(isRefused ? approval : {})
  const errorId = useId()
  if (choiceId === undefined || !takesAnswer) return null
  return (
    <PartElement name="reason" look="tc-option" given={props} givenRef={ref} own={guard.props}>
      <Textarea
        dir="auto"
        aria-label={t('reason')}
        placeholder={t('reason')}
        aria-invalid={isRefused}
        aria-describedby={isRefused ? errorId : undefined}
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
      <Alert id={errorId}>{refusal}</Alert>
      <Button
        busy={approval.status === 'sending' || !reason.trim()}
        onClick={() => void store.decide(approval, choiceId)}
      >
        {t('denyWithReason')}
      </Button>
    </PartElement>
  )
})
