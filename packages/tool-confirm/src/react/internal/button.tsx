'use client'
import { type ComponentProps, type ReactElement, useRef } from 'react'
import { marked, spelledOut } from '../text/hidden-characters.tsx'
import { useKeptFocus } from './use-kept-focus.ts'

interface ButtonProps extends ComponentProps<'button'> {
  /** It ignores presses, but unlike a disabled button it keeps focus. */
  busy?: boolean
  /** The call or rule that it concerns, for its accessible name. Its children must then be text. */
  about?: string
}

/** The accessible name that tells a button from those of other calls or rules. */
export function buttonName(label: string, about: string): string {
  return spelledOut(`${label}: ${about}`)
}

/** A button that never drops focus to the page when it goes. */
export function Button({ busy, about, children, onClick, ...props }: ButtonProps): ReactElement {
  const ref = useRef<HTMLButtonElement>(null)
  useKeptFocus(ref)
  return (
    <button
      ref={ref}
      type="button"
      className="tc-button"
      aria-label={about && buttonName(children as string, about)}
      aria-disabled={busy}
      onClick={busy ? undefined : onClick}
      {...props}
    >
      {about ? marked(children as string) : children}
    </button>
  )
}
