'use client'
import { type ReactElement, type ReactNode, useMemo } from 'react'
import { useLatest } from '../internal/use-latest.ts'
import { type RevokeProps, SlotsProvider, useSlots } from '../provider/slots.tsx'
import { RevokeButton } from './revoke-button.tsx'

/** Props of `RevokeProvider`. */
export interface RevokeProviderProps {
  /** Revokes one of the server's rules. Without it, only local rules get the button. */
  onRevokeRule?: (id: string) => Promise<void>
  children?: ReactNode
}

/** Gives the server's rules a Revoke button on each record below, by filling the `Revoke` slot. */
export function RevokeProvider({ onRevokeRule, children }: RevokeProviderProps): ReactElement {
  const outer = useSlots()
  // An inline function is new on every render of the host, and must not remount every button.
  const latest = useLatest(onRevokeRule)
  const reachesServer = onRevokeRule !== undefined
  const Revoke = useMemo(() => {
    if (!reachesServer) return RevokeButton
    return function RevokeOnServer({ rule }: RevokeProps): ReactElement {
      return <RevokeButton rule={rule} revokeOnServer={(id) => latest.current?.(id)} />
    }
  }, [latest, reachesServer])
  return <SlotsProvider slots={{ ...outer, Revoke }}>{children}</SlotsProvider>
}
