'use client'
import { forwardRef } from 'react'
import { isOpen } from '../../core/approval/status.ts'
import { Button } from '../internal/button.tsx'
import { useKit } from '../provider/context.ts'
import { clip } from '../text/call-text.ts'
import { useApprovalContext } from './approval-context.ts'
import { PartElement, type PartProps } from './part.tsx'
import { useCountdown } from './use-countdown.ts'

/** Where an answer stands on its way to the server, with Undo, Retry and the last minute's countdown. */
export const Progress = forwardRef<HTMLDivElement, PartProps>(function Progress(props, ref) {
  const { store, t } = useKit()
  const { approval, name } = useApprovalContext()
  const { status, waitingFor, showsRetry, lost } = approval
  const secondsLeft = useCountdown(isOpen(status) ? approval.expiresAt : undefined)
  if (!isOpen(status)) return null

  const isAnswered = status !== 'pending'
  // The members of a batch fail together, and one of them says so.
  const error = status === 'staged' && !showsRetry ? undefined : approval.error
  if (!isAnswered && !error && !lost && !secondsLeft) return null
  return (
    <PartElement name="progress" look="tc-row" given={props} givenRef={ref}>
      {isAnswered && (
        <span className={`tc-status tc-${status}`}>
          {waitingFor ? t('waitingFor', waitingFor) : t(status)}
        </span>
      )}
      {status === 'staged' && (
        <Button className="tc-link" about={name} onClick={() => store.undo(approval)}>
          {t('undo')}
        </Button>
      )}
      {showsRetry && !waitingFor && (
        <Button onClick={() => void store.retry(approval)}>{t('retry')}</Button>
      )}
      {error && (
        <span role="alert" className="tc-error">
          {t('sendFailed')} <span className="tc-note">{clip(error, 400)}</span>
        </span>
      )}
      {lost && <span className="tc-note">{t('lost')}</span>}
      {secondsLeft && (
        <div role="timer" className="tc-status tc-waiting">
          {t('expiresIn', secondsLeft)}
        </div>
      )}
    </PartElement>
  )
})
