'use client'
import {
  type MouseEvent,
  type ReactElement,
  useEffect,
  useState,
  useSyncExternalStore,
} from 'react'
import type { Approval } from '../core/types.ts'
import { Button, keepFocus } from './button.tsx'
import { clip } from './call-text.ts'
import { useKit } from './context.ts'

const COUNTDOWN_MS = 60_000

const hasFailed = (approval?: Approval): boolean =>
  approval?.status === 'staged' && !!approval.error

function SendError({ error = '' }: Approval): ReactElement {
  return (
    <span role="alert" className="tc-error">
      {useKit().t('sendFailed')} <span className="tc-note">{clip(error, 400)}</span>
    </span>
  )
}

/** One Retry sends a whole batch again, so only its first member shows the error and the button. */
function BatchRetry({ approval }: { approval: Approval }): ReactElement | false {
  const { store, t } = useKit()
  const isFirst = useSyncExternalStore(
    store.watch,
    () =>
      store.get(approval) === approval && store.list(approval.scope).find(hasFailed) === approval,
  )
  function retry(event: MouseEvent): void {
    keepFocus(event.currentTarget)
    void store.retry(approval)
  }
  return (
    isFirst && (
      <>
        {!approval.waitingFor && <Button onClick={retry}>{t('retry')}</Button>}
        <SendError {...approval} />
      </>
    )
  )
}

/** Where an answer stands on its way to the server. */
export function Progress({ approval, name }: { approval: Approval; name: string }): ReactElement {
  const { store, t } = useKit()
  const { status, error, waitingFor, lost } = approval
  function undo(event: MouseEvent): void {
    keepFocus(event.currentTarget)
    store.undo(approval)
  }
  return (
    <div className="tc-row">
      {status === 'sending' && <span className="tc-status tc-busy">{t('sending')}</span>}
      {status === 'staged' && (
        <>
          <span className="tc-status">
            {waitingFor ? t('waitingFor', waitingFor) : t('staged')}
          </span>
          <Button className="tc-link" aria-label={`${t('undo')}: ${name}`} onClick={undo}>
            {t('undo')}
          </Button>
        </>
      )}
      {error &&
        (status === 'staged' ? <BatchRetry approval={approval} /> : <SendError {...approval} />)}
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
