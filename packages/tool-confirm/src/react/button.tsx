'use client'
import type { ComponentProps, ReactElement } from 'react'
import { marked, spelledOut } from './hidden-characters.tsx'

type ButtonProps = ComponentProps<'button'> & { busy?: boolean }

/** A button. While `busy` it ignores presses, but unlike a disabled one it keeps focus. */
export function Button({
  busy,
  onClick,
  className = 'tc-button',
  ...props
}: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={className}
      aria-disabled={busy || undefined}
      onClick={busy ? undefined : onClick}
      {...props}
    />
  )
}

/** A button whose accessible name also says which call or rule it is `about`. */
export function NamedButton({
  label,
  about,
  ...props
}: ButtonProps & { label: string; about: string }): ReactElement {
  return (
    <Button aria-label={spelledOut(`${label}: ${about}`)} {...props}>
      {marked(label)}
    </Button>
  )
}

/** Moves focus from an element that is about to go, to the part of the kit around it. */
export function keepFocus(leaving: Element): void {
  if (!leaving.contains(document.activeElement)) return
  leaving.parentElement?.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true })
}
