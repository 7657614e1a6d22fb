'use client'
import {
  type ComponentPropsWithoutRef,
  forwardRef,
  type ReactElement,
  useContext,
  useRef,
} from 'react'
import { useLabels } from '../labels/use-labels.ts'
import { KitContext } from '../provider/context.ts'
import type { ButtonProps, Intent } from '../provider/slots.ts'
import { spelledOut } from '../../core/words/hidden.ts'
import { useKeptFocus } from './use-kept-focus.ts'

const LOOKS: Record<Intent, string> = {
  primary: 'tc-button tc-primary',
  secondary: 'tc-button',
  danger: 'tc-button tc-primary tc-harmful',
  quiet: 'tc-link',
}

/** The default of the `Button` slot. */
export const PlainButton = forwardRef<HTMLButtonElement, ButtonProps>(function PlainButton(
  { intent, className, ...attributes },
  ref,
) {
  return <button {...attributes} ref={ref} className={`${LOOKS[intent]} ${className}`} />
})

interface KitButtonProps extends ComponentPropsWithoutRef<'button'> {
  intent?: Intent
  /** It ignores presses, but unlike a disabled button it keeps focus. */
  busy?: boolean
  /** The call or rule that it concerns, for its accessible name. Its children must then be text. */
  about?: string
}

/** A button from the `Button` slot that never drops focus to the page when it goes. */
export function Button(props: KitButtonProps): ReactElement {
  const { intent = 'secondary', busy, about, className = '', onClick, ...attributes } = props
  const t = useLabels()
  // A built-in card can be drawn with no provider.
  const Slot = useContext(KitContext)?.slots.Button ?? PlainButton
  const ref = useRef<HTMLButtonElement>(null)
  useKeptFocus(ref)
  return (
    <Slot
      ref={ref}
      type="button"
      intent={intent}
      aria-label={about && t('named', { label: props.children as string, name: spelledOut(about) })}
      aria-disabled={busy}
      onClick={busy ? undefined : onClick}
      className={`tc-slot ${className}`}
      {...attributes}
    />
  )
}
