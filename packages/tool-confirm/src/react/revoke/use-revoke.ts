'use client'
import { useState, useSyncExternalStore } from 'react'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { messageOf } from '../../core/values.ts'
import { useKit, useLabels } from '../provider/context.ts'
import type { Registry } from '../provider/registry.ts'
import { revokeLabels } from '../labels/revoke-labels.ts'

interface Revocation {
  /** True wherever the page names the rule, whichever button revoked it. */
  revoked: boolean
  busy?: boolean
  error?: string
  /** Revokes the rule by means of `revoke`. Never rejects: a failure lands in `error`. */
  start: (revoke: (id: string) => unknown) => Promise<void>
}

type RevokedIds = StoreApi<Record<string, true>>

const byProvider = new WeakMap<Registry, RevokedIds>()

function revokedIdsOf(registry: Registry): RevokedIds {
  const ids: RevokedIds = byProvider.get(registry) ?? createStore(() => ({}))
  byProvider.set(registry, ids)
  return ids
}

/** The state behind one rule's Revoke button. */
export function useRevoke(id: string): Revocation {
  const ids = revokedIdsOf(useKit().registry)
  const t = useLabels(revokeLabels)
  const [state, setState] = useState<Pick<Revocation, 'busy' | 'error'>>()
  const isRevoked = (): boolean => ids.getState()[id] === true
  const revoked = useSyncExternalStore(ids.subscribe, isRevoked, isRevoked)
  return {
    ...state,
    revoked,
    async start(revoke) {
      setState({ busy: true })
      try {
        await revoke(id)
        ids.setState({ [id]: true })
      } catch (error) {
        setState({ error: t('revokeFailed', { error: messageOf(error) }) })
      }
    },
  }
}
