'use client'
import { type ReactElement, type ReactNode, useEffect, useMemo, useState } from 'react'
import { createConfirmationStore } from '../../core/store/create-store.ts'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import { trackPointer } from '../internal/use-press-guard.ts'
import type { Labels } from '../labels/labels.ts'
import { useStableTranslate } from '../labels/use-labels.ts'
import { announceArrivals } from './announcer.ts'
import { KitContext } from './context.ts'
import { createRegistry } from './registry.ts'
import { type Preview, type Slots, SlotsProvider } from './slots.tsx'
import { providedStores } from './use-provider-check.ts'

/** Props of `ToolConfirmationProvider`. */
export interface ToolConfirmationProviderProps {
  /** Left out, the provider makes its own, which `useConfirmationStore` returns. */
  store?: ConfirmationStore
  /** Replaces any text of the kit. May be written inline. */
  labels?: Labels
  /** How long a real pointer press is ignored after buttons appear or move under it. */
  armDelayMs?: number
  /** Your own components for the arguments, their editor and Revoke. May be written inline. */
  slots?: Slots
  /** Pass `richPreview` from `tool-confirm/cards` for highlighting, diffs and the editor. */
  preview?: Preview
  children?: ReactNode
}

/**
 * Shares one store and its settings with every card below. It renders no element.
 *
 * @example
 * <ToolConfirmationProvider store={chat.store}>
 *   <Messages />
 *   <PendingApprovals />
 * </ToolConfirmationProvider>
 */
export function ToolConfirmationProvider({
  store: given,
  labels,
  armDelayMs = 300,
  slots,
  preview,
  children,
}: ToolConfirmationProviderProps): ReactElement {
  const store = useMemo(() => given ?? createConfirmationStore(), [given])
  const [registry] = useState(createRegistry)
  const t = useStableTranslate(labels)
  const kit = useMemo(() => ({ store, registry, t, armDelayMs }), [store, registry, t, armDelayMs])

  useEffect(() => {
    providedStores.add(store)
    return announceArrivals(store, t)
  }, [store, t])
  useEffect(() => trackPointer(registry), [registry])

  return (
    <KitContext.Provider value={kit}>
      <SlotsProvider slots={{ ...preview, ...slots }}>{children}</SlotsProvider>
    </KitContext.Provider>
  )
}
