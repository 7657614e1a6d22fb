'use client'
import { useState, useSyncExternalStore } from 'react'
import { useThrownText } from '../labels/use-reason-text.ts'
import { useKit } from '../provider/context.ts'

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
  const [attempt, setAttempt] = useState<{ busy: boolean; thrown?: unknown }>()
  const cause = useThrownText(attempt?.thrown)
  const isRevoked = (): boolean => registry.revoked.has(id)
  const revoked = useSyncExternalStore(registry.onRevoked, isRevoked, isRevoked)
  return {
    busy: attempt?.busy,
    error: attempt?.busy === false ? t('revokeFailed', { error: cause }) : undefined,
    revoked,
    async start(revoke) {
      setAttempt({ busy: true })
      try {
        await revoke(id)
        registry.noteRevoked(id)
      } catch (thrown) {
        setAttempt({ busy: false, thrown })
      }
    },
  }
}
