'use client'
import { forwardRef } from 'react'
import { isOpen } from '../../core/approval/status.ts'
import type { Approval } from '../../core/types.ts'
import { Button } from '../internal/button.tsx'
import { useKit } from '../provider/context.ts'
import { useApprovalContext } from './approval-context.ts'
import { mainChoices } from './main-choices.ts'
import { GuardedPartElement, type PartProps } from './part.tsx'
import { useDraft } from './use-draft.ts'

/** The id of the choice that would carry a reason, if the call waits and takes one. */
export function reasonChoiceId({ status, accepts, choices }: Approval): string | undefined {
  return isOpen(status) && accepts?.reason ? mainChoices(choices).deny?.id : undefined
}

/** A box for telling the agent why not. Its text is a draft in the store, and goes with any denial. */
export const Reason = forwardRef<HTMLDivElement, PartProps>(function Reason(props, ref) {
  const { store, t } = useKit()
  const { approval } = useApprovalContext()
  const [reason, setReason] = useDraft(approval, 'reason')
  const choiceId = reasonChoiceId(approval)
  if (choiceId === undefined) return null
  return (
    <GuardedPartElement name="reason" look="tc-option" given={props} givenRef={ref}>
      <textarea
        className="tc-input"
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
    </GuardedPartElement>
  )
})
