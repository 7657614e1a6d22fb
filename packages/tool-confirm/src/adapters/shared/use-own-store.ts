'use client'
import { useEffect, useMemo, useState } from 'react'
import { checkDeclare, checkReads } from '../../core/declaration.ts'
import { createLightStore, lateMatcher } from '../../core/store/light-store.ts'
import type { ConfirmationStore, ConfirmationStoreOptions } from '../../core/store/store-api.ts'
import { useLatest } from '../../react/internal/use-latest.ts'

/** The options by which a hook gets its store. */
export interface StoreOptions extends Pick<ConfirmationStoreOptions, 'declare' | 'reads'> {
  /** Your own store, to share it or to give it `storage`. It takes `declare` and `reads` itself. */
  store?: ConfirmationStore
}

/** The types of those options. */
export const STORE_OPTIONS = { store: 'object', declare: 'object', reads: 'string' } as const

/** The host's store, or else one of the hook's own, which reads the options as each call arrives. */
export function useOwnStore(
  caller: string,
  { store, declare, reads }: StoreOptions,
): ConfirmationStore {
  checkReads(caller, reads)
  const declared = useMemo(() => checkDeclare(caller, declare), [caller, declare])
  const latest = useLatest({ declared, reads })
  // oxlint-disable-next-line react/refs -- the store reads the ref when a call arrives
  const [own] = useState(() =>
    createLightStore(() => latest.current.declared, {
      get reads() {
        return latest.current.reads
      },
    }),
  )
  useEffect(() => {
    // Or else the first read would show as waiting while it loads. A call tries again, and reports.
    if (reads === 'allow') lateMatcher.load().catch(() => {})
  }, [reads])
  if (store && (declare || reads)) {
    const option = declare ? 'declare' : 'reads'
    throw new TypeError(`${caller}: with a store of your own, give ${option} to that store.`)
  }
  return store ?? own
}
