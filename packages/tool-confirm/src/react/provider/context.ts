'use client'
import { type ComponentType, createContext, useCallback, useContext } from 'react'
import type { ConfirmationStore } from '../../core/store/store-api.ts'
import type { Approval } from '../../core/types.ts'
import { type LabelName, type Translate, type Translator, translator } from '../labels/labels.ts'
import type { Registry } from './registry.ts'

/** What the controls give to a preview's argument editor. */
export interface EditorProps {
  approval: Approval
  /** "More" is open, so the editor may offer itself. */
  offered: boolean
  editing: boolean
  setEditing: (editing: boolean) => void
}

/** A plug-in that draws a call's arguments, and edits them. */
export interface Preview {
  Arguments: ComponentType<{ toolName: string; args: unknown }>
  Editor: ComponentType<EditorProps>
}

/** What a provider shares. It keeps its identity while a host re-renders with equal props. */
export interface Kit {
  store: ConfirmationStore
  registry: Registry
  t: Translator
  armDelayMs: number
  preview: Preview | undefined
  /** Drawn beside the rule that a record names. `RevokeProvider` supplies it. */
  Revoke?: ComponentType<NonNullable<Approval['rule']>>
}

/** Carries the nearest provider's kit. */
export const KitContext = createContext<Kit | undefined>(undefined)

/** The nearest provider's kit. */
export const useKit = (): Kit => {
  const kit = useContext(KitContext)
  if (!kit) throw new Error('This component needs a <ToolConfirmationProvider>.')
  return kit
}

/** The store of the nearest `ToolConfirmationProvider`. */
export const useConfirmationStore = (): ConfirmationStore => useKit().store

/** An optional part's own labels, with the provider's replacements applied. */
export function useLabels<Name extends LabelName>(defaults: Record<Name, string>): Translate<Name> {
  const t = useContext(KitContext)?.t
  return useCallback((name, values) => (t ?? translator())(name, values, defaults), [t, defaults])
}
