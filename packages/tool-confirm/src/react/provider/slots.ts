import type { ComponentPropsWithoutRef, ComponentType, Ref } from 'react'
import type { Approval, Declaration } from '../../core/types.ts'
import type { FieldHints } from '../../core/words/fields.ts'

/** What the `Arguments` slot is given. */
export interface ArgumentsProps {
  toolName: string
  /** The arguments that would run, which are the edited ones once there are any. */
  args: unknown
  /** What is declared of the tool, such as its schema. */
  declaration?: Declaration
  /** What `describe` says about the arguments. */
  fields?: FieldHints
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

/** What a button is for. `danger` is Allow on a dangerous call, and Deny is `secondary`. */
export type Intent = 'primary' | 'secondary' | 'danger' | 'quiet'

/** What the `Button` slot is given. It must pass all but `intent` on to its `<button>`. */
export interface ButtonProps extends ComponentPropsWithoutRef<'button'> {
  intent: Intent
  ref?: Ref<HTMLButtonElement>
}

/** What the `Textarea` slot is given. It must pass all of it on to its `<textarea>`. */
export type TextareaProps = ComponentPropsWithoutRef<'textarea'>

/** The places where a host can plug a component in. */
export interface Slots {
  /** Draws a call's arguments. The default shows labelled fields. */
  Arguments?: ComponentType<ArgumentsProps>
  /** Edits them, where the call accepts that. The default turns the fields into inputs. */
  Editor?: ComponentType<EditorProps>
  /** Drawn beside the rule that a record names. The default revokes local rules. */
  Revoke?: ComponentType<RevokeProps>
  /** Every button of the kit. */
  Button?: ComponentType<ButtonProps>
  /** Every text box of the kit. */
  Textarea?: ComponentType<TextareaProps>
}

/** The slots that draw a call's arguments and edit them. */
export type Preview = Required<Pick<Slots, 'Arguments' | 'Editor'>>

/** What each slot holds. `Editor` is empty for the kit's own, which the controls place themselves. */
export type FilledSlots = Required<Omit<Slots, 'Editor'>> & Pick<Slots, 'Editor'>
