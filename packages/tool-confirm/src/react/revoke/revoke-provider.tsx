'use client'
import { type ReactElement, type ReactNode, useCallback, useMemo } from 'react'
import { KitContext, useKit } from '../provider/context.ts'
import { RevokeButton, ServerRevoke } from './revoke-button.tsx'
import { useLatest } from '../internal/use-latest.ts'

/** Props of `RevokeProvider`. */
export interface RevokeProviderProps {
  /** Revokes one of the server's rules. Without it, only local rules get the button. */
  onRevokeRule?: (id: string) => Promise<void>
  children?: ReactNode
}

/** Adds Revoke to each record below that names a rule. Put it inside `ToolConfirmationProvider`. */
export function RevokeProvider({ onRevokeRule, children }: RevokeProviderProps): ReactElement {
  const outer = useKit()
  const kit = useMemo(() => ({ ...outer, Revoke: RevokeButton }), [outer])

  // An inline function is new on every render of the host, and must not re-render every record.
  const latest = useLatest(onRevokeRule)
  const revoke = useCallback((id: string) => latest.current!(id), [latest])

  return (
    <KitContext.Provider value={kit}>
      <ServerRevoke.Provider value={onRevokeRule && revoke}>{children}</ServerRevoke.Provider>
    </KitContext.Provider>
  )
}
