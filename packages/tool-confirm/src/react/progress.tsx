'use client'
import { type MouseEvent, type ReactElement, useEffect, useState } from 'react'
import type { Approval } from '../core/types.ts'
import { Button, keepFocus, NamedButton } from './button.tsx'
import { clip } from './call-text.ts'
import { useKit } from './context.ts'

const COUNTDOWN_MS = 60_000

/** Where an answer stands on its way to the server. */
export function Progress({ approval, name }: { approval: Approval; name: string }): ReactElement {
  const { store, t } = useKit()
  const { status, error, waitingFor, showsRetry, lost } = approval
  const press = (action: (approval: Approval) => unknown) => (event: MouseEvent) => {
    keepFocus(event.currentTarget)
    action(approval)
  }
  return (
    <div className="tc-row">
      {status === 'sending' && <span className="tc-status tc-busy">{t('sending')}</span>}
      {status === 'staged' && (
        <>
          <span className="tc-status">
            {waitingFor ? t('waitingFor', waitingFor) : t('staged')}
          </span>
          <NamedButton
            className="tc-link"
            label={t('undo')}
            about={name}
            onClick={press(store.undo)}
          />
        </>
      )}
      {showsRetry && !waitingFor && <Button onClick={press(store.retry)}>{t('retry')}</Button>}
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
export function Countdown({ expiresAt }: { expiresAt: number }): ReactElement | false {
  const { t } = useKit()
  const [now, setNow] = useState(Date.now)
  const left = expiresAt - now
  useEffect(() => {
    const wait = left > COUNTDOWN_MS ? Math.min(left - COUNTDOWN_MS, COUNTDOWN_MS) : 1000
    const timer = setTimeout(() => setNow(Date.now()), wait)
    return () => clearTimeout(timer)
  }, [left])
  return (
    left <= COUNTDOWN_MS && (
      <div role="timer" className="tc-status tc-waiting">
        {t('expiresIn', Math.max(0, Math.ceil(left / 1000)))}
      </div>
    )
  )
}
