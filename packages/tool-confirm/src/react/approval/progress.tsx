'use client'
import { forwardRef, type ReactElement } from 'react'
import { isOpen } from '../../core/approval/status.ts'
import type { Approval } from '../../core/types.ts'
import { Alert } from '../internal/alert.tsx'
import { Button } from '../internal/button.tsx'
import { useFailureText } from '../labels/use-reason-text.ts'
import { useKit } from '../provider/context.ts'
import { clip } from '../../core/words/clip.ts'
import { needsApprover, statusLook, statusText } from '../text/status-text.ts'
import { useApprovalContext } from './approval-context.ts'
import { PartElement, type PartProps } from './part.tsx'
import { placeOfRefusal } from './place-of-refusal.ts'
import { useCountdown } from './use-countdown.ts'

function Failure({ approval }: { approval: Approval }): ReactElement {
  const { t } = useKit()
  const { refused, retryable } = approval
  const cause = useFailureText(approval)
  const refusal = retryable ? 'refusedForNow' : 'refused'
  return (
    <Alert>
      <span>{`${t(refused ? refusal : 'sendFailed')} `}</span>
      <span className="tc-note">{clip(cause, 400)}</span>
    </Alert>
  )
}

/** Where an answer stands on its way to the server, with Undo, Retry and the last minute's countdown. */
export const Progress = forwardRef<HTMLDivElement, PartProps>(function Progress(props, ref) {
  const kit = useKit()
  const { store, t, readOnly } = kit
  const { approval, name, takesAnswer } = useApprovalContext()
  const { status, waitingFor, showsRetry, refused, retryable } = approval
  const secondsLeft = useCountdown(isOpen(status) ? approval.expiresAt : undefined)
  if (!isOpen(status)) return null

  // With no Allow button, only words can say that the call waits.
  const showsStatus = status !== 'pending' || readOnly || needsApprover(approval)
  // The members of a batch fail together, and one of them says so.
  const failed = takesAnswer && !!approval.error && (status !== 'staged' || showsRetry)
  const lost = approval.lost && takesAnswer && !needsApprover(approval)
  if (!showsStatus && !failed && !lost && !secondsLeft) return null
  return (
    <PartElement name="progress" look="tc-row" given={props} givenRef={ref}>
      {showsStatus && (
        <span className={`tc-status ${statusLook(approval)}`}>
          {statusText(approval, t, readOnly)}
        </span>
      )}
      {takesAnswer && status === 'staged' && (
        <Button intent="quiet" about={name} onClick={() => store.undo(approval)}>
          {t('undo')}
        </Button>
      )}
      {failed && showsRetry && !waitingFor && (!refused || retryable) && (
        <Button onClick={() => void store.retry(approval)}>{t('retry')}</Button>
      )}
      {failed && !placeOfRefusal(approval, kit) && <Failure approval={approval} />}
      {lost && <span className="tc-note">{t('lost')}</span>}
      {secondsLeft && (
        <div role="timer" className="tc-status tc-waiting">
          {t('expiresIn', secondsLeft)}
        </div>
      )}
    </PartElement>
  )
})
