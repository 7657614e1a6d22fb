'use client'
import { createContext, useContext } from 'react'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import type { Translate, Wording } from '../labels/labels.ts'
import type { Registry } from './registry.ts'
import type { FilledSlots } from './slots.ts'

/** `card` has a frame and repeats the call. `inline` goes inside a card that already shows it. */
export type Variant = 'card' | 'inline'

/** What a provider shares. It keeps its identity while a host re-renders with equal props. */
export interface Kit {
  store: ConfirmationStore
  registry: Registry
  slots: FilledSlots
  wording: Wording
  t: Translate
  variant: Variant
  readOnly: boolean
  armDelayMs: number
}

/** Carries the nearest provider's kit. */
export const KitContext = createContext<Kit | undefined>(undefined)

/** The nearest provider's kit. */
export function useKit(): Kit {
  const kit = useContext(KitContext)
  if (!kit) throw new Error('This component needs a <ToolConfirmationProvider>.')
  return kit
}

/** The store of the nearest `ToolConfirmationProvider`. */
export function useConfirmationStore(): ConfirmationStore {
  return useKit().store
}
