'use client'
import { type ReactElement, useSyncExternalStore } from 'react'
import { useApprovalContext } from '../approval/approval-context.ts'
import { Alert } from '../internal/alert.tsx'
import { Button } from '../internal/button.tsx'
import { usePressGuard } from '../internal/use-press-guard.ts'
import { useKit } from '../provider/context.ts'
import type { RevokeProps } from '../provider/slots.ts'
import { clip } from '../../core/words/clip.ts'
import { coversText } from '../text/part-text.ts'
import { useRevoke } from './use-revoke.ts'

interface RevokeButtonProps extends RevokeProps {
  /** Revokes one of the server's rules. Without it, only a local rule gets the button. */
  revokeOnServer?: (id: string) => unknown
}

/** Revokes the rule that a record names, and says whether that worked. */
export function RevokeButton({ rule, revokeOnServer }: RevokeButtonProps): ReactElement {
  const { id } = rule
  const { store, t } = useKit()
  const { words } = useApprovalContext()
  const { revoked: revokedHere, busy, error, start } = useRevoke(id)
  const revoked = revokedHere || rule.revoked
  const guard = usePressGuard(id)
  const readIsLocal = (): boolean => store.rules.list().some((local) => local.id === id)
  const isLocal = useSyncExternalStore(store.rules.subscribe, readIsLocal, readIsLocal)
  const revoke = isLocal ? store.rules.revoke : revokeOnServer

  return (
    <>
      {(revoke || busy) && !revoked && (
        <div {...guard.props}>
          <Button
            intent="quiet"
            about={clip(coversText(rule, t, words))}
            busy={busy}
            onClick={() => void start(revoke!)}
          >
            {t('revoke')}
          </Button>
        </div>
      )}
      {busy && !revoked && <span className="tc-status tc-busy" />}
      <span aria-live="polite" className="tc-tag">
        {revoked ? t('revoked') : ''}
      </span>
      <Alert>{!revoked && error}</Alert>
    </>
  )
}
