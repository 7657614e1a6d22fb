'use client'
import { useState, useSyncExternalStore } from 'react'
import { messageOf } from '../core/values.ts'
import { useKit } from './context.ts'

interface Revocation {
  /** True wherever the page names the rule, whichever button revoked it. */
  revoked: boolean
  busy?: boolean
  error?: string
  /** Revokes the rule by means of `revoke`. Never rejects: a failure lands in `error`. */
  start: (revoke: (id: string) => unknown) => Promise<void>
}

/** The state behind one rule's Revoke button. */
export function useRevoke(id: string): Revocation {
  const { registry, t } = useKit()
  const [state, setState] = useState<Pick<Revocation, 'busy' | 'error'>>()
  const isRevoked = (): boolean => registry.revoked.getState()[id] === true
  const revoked = useSyncExternalStore(registry.revoked.subscribe, isRevoked, isRevoked)
  return {
    ...state,
    revoked,
    async start(revoke) {
      setState({ busy: true })
      try {
        await revoke(id)
        registry.revoked.setState({ [id]: true })
      } catch (error) {
        setState({ error: `${t('revokeFailed')} ${messageOf(error)}` })
      }
    },
  }
}
