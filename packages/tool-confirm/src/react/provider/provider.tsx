'use client'
import { type ReactElement, type ReactNode, useEffect, useMemo, useState } from 'react'
import { createConfirmationStore } from '../../core/store/create-store.ts'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import { useBrowserLayoutEffect } from '../internal/use-browser-layout-effect.ts'
import { trackPointer } from '../internal/use-press-guard.ts'
import { createTranslate, type Labels } from '../labels/labels.ts'
import { useStableWording } from '../labels/use-labels.ts'
import { watchOtherTabs } from '../revoke/watch-other-tabs.ts'
import { announceArrivals } from './announcer.ts'
import { KitContext, type Variant } from './context.ts'
import { type Describe, DescribeContext } from './describe.ts'
import { holdReadOnly } from './read-only.ts'
import { createRegistry } from './registry.ts'
import { type Preview, type Slots, SlotsProvider } from './slots.tsx'
import { providedStores } from './use-provider-check.ts'

/** Props of `ToolConfirmationProvider`. */
export interface ToolConfirmationProviderProps {
  /** Left out, the provider makes its own, which `useConfirmationStore` returns. */
  store?: ConfirmationStore
  /** `inline` is for a host whose own card shows the call. The default is `card`. */
  variant?: Variant
  /** Your own button and text box, for every part of the kit. */
  components?: Pick<Slots, 'Button' | 'Textarea'>
  /** For a viewer: calls and records show, and nothing on this page answers. */
  readOnly?: boolean
  /** Gives a call a title in plain words, or marks it as dangerous. */
  describe?: Describe
  /** Replaces any text of the kit. May be written inline, or come from `tool-confirm/locales`. */
  labels?: Labels
  /** A language tag, which formats counts and times. */
  locale?: string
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
 * <ToolConfirmationProvider store={chat.store} variant="inline">
 *   <Messages />
 *   <PendingApprovals />
 * </ToolConfirmationProvider>
 */
export function ToolConfirmationProvider(props: ToolConfirmationProviderProps): ReactElement {
  const { store: given, variant = 'card', readOnly = false, armDelayMs = 300 } = props
  const store = useMemo(() => given ?? createConfirmationStore(), [given])
  const [registry] = useState(createRegistry)
  const wording = useStableWording(props.labels, props.locale)
  const t = useMemo(() => createTranslate(wording), [wording])
  const kit = useMemo(
    () => ({ store, registry, wording, t, variant, readOnly, armDelayMs }),
    [store, registry, wording, t, variant, readOnly, armDelayMs],
  )

  // Before the effects in which a chat hook above hands its calls to the store.
  useBrowserLayoutEffect(() => (readOnly ? holdReadOnly(store) : undefined), [store, readOnly])
  useEffect(() => {
    providedStores.add(store)
    return announceArrivals({ store, registry, t })
  }, [store, registry, t])
  useEffect(() => trackPointer(registry), [registry])
  useEffect(() => watchOtherTabs(store, registry), [store, registry])

  return (
    <KitContext.Provider value={kit}>
      <DescribeContext.Provider value={props.describe}>
        <SlotsProvider slots={{ ...props.preview, ...props.components, ...props.slots }}>
          {props.children}
        </SlotsProvider>
      </DescribeContext.Provider>
    </KitContext.Provider>
  )
}
