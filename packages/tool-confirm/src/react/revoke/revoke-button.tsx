'use client'
import { createContext, type ReactElement, useContext } from 'react'
import type { Approval } from '../../core/types.ts'
import { Button } from '../internal/button.tsx'
import { clip } from '../text/call-text.ts'
import { useKit, useLabels } from '../provider/context.ts'
import { revokeLabels } from '../labels/revoke-labels.ts'
import { useArming } from '../internal/use-arming.ts'
import { useRevoke } from './use-revoke.ts'

/** Carries the means to revoke one of the server's rules, if the host has given any. */
export const ServerRevoke = createContext<((id: string) => unknown) | undefined>(undefined)

/** Revokes the rule that a record names, and says whether that worked. */
export function RevokeButton({ id, covers }: NonNullable<Approval['rule']>): ReactElement {
  const { store } = useKit()
  const t = useLabels(revokeLabels)
  const onServer = useContext(ServerRevoke)
  const { revoked, busy, error, start } = useRevoke(id)
  const arming = useArming(id)
  const isLocal = store.rules.list().some((rule) => rule.id === id)
  const revoke = isLocal ? store.rules.revoke : onServer

  return (
    <>
      {(revoke || busy) && !revoked && (
        <div {...arming}>
          <Button
            className="tc-link"
            about={clip(covers)}
            busy={busy}
            onClick={() => void start(revoke!)}
          >
            {t('revoke')}
          </Button>
        </div>
      )}
      {busy && !revoked && <span className="tc-status tc-busy" />}
      <span aria-live="polite" className="tc-tag">
        {revoked && t('revoked')}
      </span>
      {error && !revoked && (
        <span role="alert" className="tc-error">
          {error}
        </span>
      )}
    </>
  )
}
