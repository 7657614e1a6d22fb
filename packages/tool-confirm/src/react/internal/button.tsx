'use client'
import { type ComponentPropsWithoutRef, type ReactElement, useRef } from 'react'
import { useLabels } from '../labels/use-labels.ts'
import { type Intent, useSlots } from '../provider/slots.tsx'
import { spelledOut } from '../text/hidden-characters.tsx'
import { useKeptFocus } from './use-kept-focus.ts'

/** The kit's own look for each intent. */
export const BUTTON_LOOKS: Record<Intent, string> = {
  primary: 'tc-button tc-primary',
  secondary: 'tc-button',
  danger: 'tc-button tc-primary tc-harmful',
  quiet: 'tc-link',
}

interface KitButtonProps extends ComponentPropsWithoutRef<'button'> {
  intent?: Intent
  /** It ignores presses, but unlike a disabled button it keeps focus. */
  busy?: boolean
  /** The call or rule that it concerns, for its accessible name. Its children must then be text. */
  about?: string
}

/** A button, the host's if it gave one, that never drops focus to the page when it goes. */
export function Button(props: KitButtonProps): ReactElement {
  const { intent = 'secondary', busy, about, className = '', onClick, ...attributes } = props
  const t = useLabels()
  const { Button: HostButton } = useSlots()
  const ref = useRef<HTMLButtonElement>(null)
  useKeptFocus(ref)
  const shared = {
    type: 'button' as const,
    'aria-label': about && t('named', { label: props.children as string, name: spelledOut(about) }),
    'aria-disabled': busy,
    onClick: busy ? undefined : onClick,
    className: `${HostButton ? 'tc-host' : BUTTON_LOOKS[intent]} ${className}`.trim(),
    ...attributes,
  }
  return HostButton ? (
    <HostButton ref={ref} intent={intent} {...shared} />
  ) : (
    <button ref={ref} {...shared} />
  )
}
