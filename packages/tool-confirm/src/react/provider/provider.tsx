'use client'
import {
  type ReactElement,
  type ReactNode,
  useEffect,
  useInsertionEffect,
  useMemo,
  useState,
} from 'react'
import { createLightStore } from '../../core/store/light-store.ts'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import { trackPointer } from '../internal/use-press-guard.ts'
import { createTranslate, type Labels } from '../labels/labels.ts'
import { useStableWording } from '../labels/use-labels.ts'
import { watchOtherTabs } from '../revoke/watch-other-tabs.ts'
import { announceArrivals } from './announcer.ts'
import { KitContext, type Variant } from './context.ts'
import { type Describe, describeCall, DescribeContext } from './describe.ts'
import { useFilledSlots } from './fill-slots.ts'
import { createRegistry } from './registry.ts'
import type { Preview, Slots } from './slots.ts'

/** Props of `ToolConfirmationProvider`. */
export interface ToolConfirmationProviderProps {
  /** Left out, the provider makes its own, which `useConfirmationStore` returns. */
  store?: ConfirmationStore
  /** `inline` is for a host whose own card shows the call. The default is `card`. */
  variant?: Variant
  /** Your own components in place of the kit's. May be written inline. */
  slots?: Slots
  /** For a viewer: calls and records show, and nothing on this page answers. */
  readOnly?: boolean
  /** Gives a call a title, labels and formats its fields, or marks it as dangerous. */
  describe?: Describe
  /** Replaces any text of the kit. May be written inline, or come from `tool-confirm/locales`. */
  labels?: Labels
  /** A language tag, which formats counts and times. */
  locale?: string
  /** How long a real pointer press is ignored after buttons appear or move under it. */
  armDelayMs?: number
  /** A shorthand for the `Button` and `Textarea` slots. */
  components?: Pick<Slots, 'Button' | 'Textarea'>
  /** A shorthand for the `Arguments` and `Editor` slots. */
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
  const { store: given, variant = 'card', readOnly = false, armDelayMs = 300, describe } = props
  const store = useMemo(() => given ?? createLightStore(), [given])
  const [registry] = useState(createRegistry)
  const wording = useStableWording(props.labels, props.locale)
  const t = useMemo(() => createTranslate(wording), [wording])
  const slots = useFilledSlots({ ...props.preview, ...props.components, ...props.slots })
  const kit = useMemo(
    () => ({ store, registry, slots, wording, t, variant, readOnly, armDelayMs }),
    [store, registry, slots, wording, t, variant, readOnly, armDelayMs],
  )

  // These come before any effect in which a chat hook hands its calls to the store.
  useInsertionEffect(() => (readOnly ? store.holdReadOnly() : undefined), [store, readOnly])
  useInsertionEffect(
    () => describe && store.askEveryTime((call) => !!describeCall(describe, call).danger),
    [store, describe],
  )
  useEffect(() => {
    Object.assign(store, { isProvided: true })
    return announceArrivals({ store, registry, t })
  }, [store, registry, t])
  useEffect(() => trackPointer(registry), [registry])
  useEffect(() => watchOtherTabs(store, registry), [store, registry])

  return (
    <KitContext.Provider value={kit}>
      <DescribeContext.Provider value={describe}>{props.children}</DescribeContext.Provider>
    </KitContext.Provider>
  )
}
