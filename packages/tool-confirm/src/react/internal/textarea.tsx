'use client'
import type { KeyboardEvent, ReactElement } from 'react'
import { useKit } from '../provider/context.ts'
import type { TextareaProps } from '../provider/slots.ts'

/** Keeps Enter from a host's form around the card, which would take it for "send". */
export function keepEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter') event.stopPropagation()
}

/** The default of the `Textarea` slot. */
export function PlainTextarea(props: TextareaProps): ReactElement {
  return <textarea {...props} className={`tc-input ${props.className}`} />
}

/** A text box from the `Textarea` slot, in which Enter only starts a new line. */
export function Textarea({ className = '', ...attributes }: TextareaProps): ReactElement {
  const Slot = useKit().slots.Textarea
  return <Slot className={`tc-slot ${className}`} onKeyDown={keepEnter} {...attributes} />
}
