'use client'
import {
  type ComponentType,
  createContext,
  type ReactElement,
  type ReactNode,
  useContext,
  useMemo,
} from 'react'
import type { Approval } from '../../core/types.ts'

/** What the `Arguments` slot is given. */
export interface ArgumentsProps {
  toolName: string
  /** The arguments that would run, which are the edited ones once there are any. */
  args: unknown
}

/** What the `Editor` slot is given. */
export interface EditorProps {
  approval: Approval
  /** "More" is open, so the editor may offer itself. */
  offered: boolean
  /** The edit is open. It is a draft in the store, so it can be true when the editor mounts. */
  editing: boolean
  setEditing: (editing: boolean) => void
}

/** What the `Revoke` slot is given. */
export interface RevokeProps {
  rule: NonNullable<Approval['rule']>
}

/** The places where a host can plug a component in. */
export interface Slots {
  /** Draws a call's arguments. The default shows plain fields. */
  Arguments?: ComponentType<ArgumentsProps>
  /** Edits them, where the call accepts that. There is none by default. */
  Editor?: ComponentType<EditorProps>
  /** Drawn beside the rule that a record names. The default revokes local rules. */
  Revoke?: ComponentType<RevokeProps>
}

/** The slots that draw a call's arguments and edit them. */
export type Preview = Required<Pick<Slots, 'Arguments' | 'Editor'>>

const SlotsContext = createContext<Slots>({})

/** The slots that have been filled above this component. */
export function useSlots(): Slots {
  return useContext(SlotsContext)
}

/** Gives everything below these slots. They may be written inline. */
export function SlotsProvider(props: { slots: Slots; children?: ReactNode }): ReactElement {
  const { Arguments, Editor, Revoke } = props.slots
  const slots = useMemo(() => ({ Arguments, Editor, Revoke }), [Arguments, Editor, Revoke])
  return <SlotsContext.Provider value={slots}>{props.children}</SlotsContext.Provider>
}
