'use client'
import { type ReactElement, useEffect, useState } from 'react'
import type { Approval } from '../../core/types.ts'
import { Button } from '../internal/button.tsx'
import { clip } from '../text/call-text.ts'
import { useKit } from '../provider/context.ts'

/** Where an answer stands on its way to the server. */
export const Progress = ({
  approval,
  name,
}: {
  approval: Approval
  name: string
}): ReactElement => {
  const { store, t } = useKit()
  const { status, error, waitingFor, showsRetry, lost } = approval
  return (
    <div className="tc-row">
      {status !== 'pending' && (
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
      {error && (showsRetry || status !== 'staged') && (
        <span role="alert" className="tc-error">
          {t('sendFailed')} <span className="tc-note">{clip(error, 400)}</span>
        </span>
      )}
      {lost && <span className="tc-note">{t('lost')}</span>}
    </div>
  )
}

/** The seconds left, once a deadline is near. */
export const Countdown = ({ expiresAt }: { expiresAt: number }): ReactElement | false => {
  const { t } = useKit()
  const [now, setNow] = useState(Date.now)
  const seconds = Math.ceil((expiresAt - now) / 1000)
  useEffect(() => {
    // Until its last minute, a deadline is looked at once a minute.
    const wait = seconds > 60 ? seconds % 60 || 60 : 1
    const timer = setTimeout(() => setNow(Date.now()), wait * 1000)
    return () => clearTimeout(timer)
  }, [now, seconds])
  return (
    seconds > 0 &&
    seconds <= 60 && (
      <div role="timer" className="tc-status tc-waiting">
        {t('expiresIn', seconds)}
      </div>
    )
  )
}
