'use client'
import { type ReactElement, type ReactNode, useMemo } from 'react'
import { useLatest } from '../internal/use-latest.ts'
import { KitContext, useKit } from '../provider/context.ts'
import type { RevokeProps } from '../provider/slots.ts'
import { RevokeButton } from './revoke-button.tsx'

/** Props of `RevokeProvider`. */
export interface RevokeProviderProps {
  /** Revokes one of the server's rules. Without it, only local rules get the button. */
  onRevokeRule?: (id: string) => Promise<void>
  children?: ReactNode
}

/** Gives the server's rules a Revoke button on each record below, by filling the `Revoke` slot. */
export function RevokeProvider({ onRevokeRule, children }: RevokeProviderProps): ReactElement {
  const outer = useKit()
  // An inline function is new on every render of the host, and must not remount every button.
  const latest = useLatest(onRevokeRule)
  const reachesServer = onRevokeRule !== undefined
  const Revoke = useMemo(() => {
    if (!reachesServer) return RevokeButton
    return function RevokeOnServer({ rule }: RevokeProps): ReactElement {
      return <RevokeButton rule={rule} revokeOnServer={(id) => latest.current?.(id)} />
    }
  }, [latest, reachesServer])
  const kit = useMemo(() => ({ ...outer, slots: { ...outer.slots, Revoke } }), [outer, Revoke])
  return <KitContext.Provider value={kit}>{children}</KitContext.Provider>
}
