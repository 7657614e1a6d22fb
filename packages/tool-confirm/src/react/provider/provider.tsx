'use client'
import { type ReactElement, type ReactNode, useEffect, useMemo, useState } from 'react'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import { createConfirmationStore } from '../../core/store/create-store.ts'
import { announceArrivals } from './announcer.ts'
import { KitContext, type Preview } from './context.ts'
import { type Labels, translator } from '../labels/labels.ts'
import { createRegistry } from './registry.ts'
import { trackPointer } from '../internal/use-arming.ts'
import { providedStores } from './use-provider-check.ts'

/** Props of `ToolConfirmationProvider`. */
export interface ToolConfirmationProviderProps {
  /** Left out, the provider makes its own, which `useConfirmationStore` returns. */
  store?: ConfirmationStore
  /** Replaces any text of the kit. May be written inline. */
  labels?: Labels
  /** How long a real pointer press is ignored after buttons appear or move under it. */
  armDelayMs?: number
  /** Pass `richPreview` from `tool-confirm/cards` for highlighting, diffs and the editor. */
  preview?: Preview
  children?: ReactNode
}

/** Shares one store and its settings with every card below. It renders no element. */
export const ToolConfirmationProvider = ({
  store: given,
  labels,
  armDelayMs = 300,
  preview,
  children,
}: ToolConfirmationProviderProps): ReactElement => {
  const store = useMemo(() => given ?? createConfirmationStore(), [given])
  const [registry] = useState(createRegistry)

  // Inline props are new on every render of the host, and must not re-render every card.
  const wording = JSON.stringify(labels, (_name, label: unknown) =>
    typeof label === 'function' ? label(2) : label,
  )
  // oxlint-disable-next-line react/exhaustive-deps -- labels are compared by what they say
  const t = useMemo(() => translator(labels), [wording])

  const kit = useMemo(
    () => ({ store, registry, t, armDelayMs, preview }),
    [store, registry, t, armDelayMs, preview],
  )

  useEffect(() => {
    providedStores.add(store)
    return announceArrivals(store, t)
  }, [store, t])
  useEffect(() => trackPointer(registry), [registry])

  return <KitContext.Provider value={kit}>{children}</KitContext.Provider>
}
