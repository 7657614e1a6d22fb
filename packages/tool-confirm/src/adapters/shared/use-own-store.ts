'use client'
import { useMemo, useState } from 'react'
import { checkDeclare } from '../../core/declaration.ts'
import { createLightStore } from '../../core/store/light-store.ts'
import type { ConfirmationStore, ConfirmationStoreOptions } from '../../core/store/store-api.ts'
import { useLatest } from '../../react/internal/use-latest.ts'

/** The options by which a hook gets its store. */
export interface StoreOptions extends Pick<ConfirmationStoreOptions, 'declare'> {
  /** Your own store, to share it or to give it `storage`. It takes `declare` itself. */
  store?: ConfirmationStore
}

/** The types of those options. */
export const STORE_OPTIONS = { store: 'object', declare: 'object' } as const

/** The host's store, or else one of the hook's own, which reads `declare` as each call arrives. */
export function useOwnStore(caller: string, { store, declare }: StoreOptions): ConfirmationStore {
  const declared = useLatest(useMemo(() => checkDeclare(caller, declare), [caller, declare]))
  // oxlint-disable-next-line react/refs -- the store reads the ref when a call arrives
  const [own] = useState(() => createLightStore(() => declared.current))
  if (store && declare) {
    throw new TypeError(`${caller}: with a store of your own, give declare to that store.`)
  }
  return store ?? own
}
