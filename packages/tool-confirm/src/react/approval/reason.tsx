'use client'
import { forwardRef } from 'react'
import { isOpen } from '../../core/approval/status.ts'
import type { Approval } from '../../core/types.ts'
import { Button } from '../internal/button.tsx'
import { Textarea } from '../internal/textarea.tsx'
import { usePressGuard } from '../internal/use-press-guard.ts'
import { useKit } from '../provider/context.ts'
import { needsApprover } from '../text/status-text.ts'
import { useApprovalContext } from './approval-context.ts'
import { mainChoices } from './main-choices.ts'
import { PartElement, type PartProps } from './part.tsx'
import { useDraft } from './use-draft.ts'

/** The id of the choice that would carry a reason, if the call waits and takes one. */
export function reasonChoiceId(approval: Approval): string | undefined {
  const { status, accepts, choices } = approval
  const takesReason = isOpen(status) && accepts?.reason && !needsApprover(approval)
  return takesReason ? mainChoices(choices).deny?.id : undefined
}

/** A box for telling the agent why not. Its text is a draft in the store, and goes with any denial. */
export const Reason = forwardRef<HTMLDivElement, PartProps>(function Reason(props, ref) {
  const { store, t } = useKit()
  const { approval, takesAnswer } = useApprovalContext()
  const [reason, setReason] = useDraft(approval, 'reason')
  const choiceId = reasonChoiceId(approval)
  const guard = usePressGuard<HTMLElement>(takesAnswer && choiceId)
  if (choiceId === undefined || !takesAnswer) return null
  return (
    <PartElement name="reason" look="tc-option" given={props} givenRef={ref} own={guard.props}>
      <Textarea
        dir="auto"
        aria-label={t('reason')}
        placeholder={t('reason')}
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
      <Button
        busy={approval.status === 'sending' || !reason.trim()}
        onClick={() => void store.decide(approval, choiceId)}
      >
        {t('denyWithReason')}
      </Button>
    </PartElement>
  )
})
