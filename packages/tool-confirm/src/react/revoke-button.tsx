'use client'
import { createContext, type ReactElement, useContext } from 'react'
import type { Approval } from '../core/types.ts'
import { Button } from './button.tsx'
import { clip } from './call-text.ts'
import { useKit, useLabels } from './context.ts'
import { revokeLabels } from './revoke-labels.ts'
import { useArming } from './use-arming.ts'
import { useRevoke } from './use-revoke.ts'

/** Carries the means to revoke one of the server's rules, if the host has given any. */
export const ServerRevoke = createContext<((id: string) => unknown) | undefined>(undefined)

/** Revokes the rule that a record names, and says whether that worked. */
export function RevokeButton({ id, covers }: NonNullable<Approval['rule']>): ReactElement {
  const { store, t } = useKit()
  const own = useLabels(revokeLabels)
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
            about={t('rule', { covers: clip(covers) })}
            busy={busy}
            onClick={() => void start(revoke!)}
          >
            {own('revoke')}
          </Button>
        </div>
      )}
      <span aria-live="polite" className="tc-tag">
        {revoked && own('revoked')}
      </span>
      {error && (
        <span role="alert" className="tc-error">
          {error}
        </span>
      )}
    </>
  )
}
