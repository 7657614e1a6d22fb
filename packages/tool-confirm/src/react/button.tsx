'use client'
import type { ComponentProps, ReactElement } from 'react'

/** A button. While `busy` it ignores presses, but unlike a disabled one it keeps focus. */
export function Button({
  busy,
  onClick,
  className = 'tc-button',
  ...props
}: ComponentProps<'button'> & { busy?: boolean }): ReactElement {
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

/** Moves focus from an element that is about to go, to the part of the kit around it. */
export function keepFocus(leaving: Element): void {
  if (!leaving.contains(document.activeElement)) return
  leaving.parentElement?.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true })
}
