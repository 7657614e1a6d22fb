'use client'
import { type ReactElement, type ReactNode, useEffect, useMemo, useRef, useState } from 'react'
import type { ConfirmationStore } from '../core/store-api.ts'
import { createConfirmationStore } from '../core/store.ts'
import { announceArrivals } from './announce.ts'
import { type Kit, KitContext, type Preview } from './context.ts'
import { defaultLabels, type Labels, translator } from './labels.ts'
import { createRegistry } from './registry.ts'
import { trackPointer } from './use-arming.ts'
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
  /** Revokes one of the server's rules. Without it, their cards offer no Revoke button. */
  onRevokeRule?: (id: string) => Promise<void>
  children?: ReactNode
}

/** Shares one store and its settings with every card below. It renders no element. */
export function ToolConfirmationProvider({
  store: given,
  labels: inlineLabels,
  armDelayMs = 300,
  preview,
  onRevokeRule,
  children,
}: ToolConfirmationProviderProps): ReactElement {
  const store = useMemo(() => given ?? createConfirmationStore(), [given])
  const [registry] = useState(createRegistry)

  // Inline props are new on every render of the host, and must not re-render every card.
  const wording = JSON.stringify(inlineLabels, (_name, label: unknown) =>
    typeof label === 'function' ? label(2) : label,
  )
  // oxlint-disable-next-line react/exhaustive-deps -- labels are compared by what they say
  const labels = useMemo(() => inlineLabels, [wording])
  const latestRevoke = useRef(onRevokeRule)
  const canRevoke = !!onRevokeRule
  useEffect(() => {
    latestRevoke.current = onRevokeRule
  })

  const kit = useMemo(
    (): Kit => ({
      store,
      registry,
      labels,
      t: translator(labels, defaultLabels),
      armDelayMs,
      preview,
      revokeRule: canRevoke ? (id) => latestRevoke.current!(id) : undefined,
    }),
    [store, registry, labels, armDelayMs, preview, canRevoke],
  )

  useEffect(() => announceArrivals(store, kit.t), [store, kit.t])
  useEffect(() => void providedStores.add(store), [store])
  useEffect(() => trackPointer(registry), [registry])

  return <KitContext.Provider value={kit}>{children}</KitContext.Provider>
}
