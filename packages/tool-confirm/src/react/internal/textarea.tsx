'use client'
import type { ComponentPropsWithoutRef, KeyboardEvent, ReactElement } from 'react'
import { useSlots } from '../provider/slots.tsx'

/** Keeps Enter from a host's form around the card, which would take it for "send". */
export function keepEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter') event.stopPropagation()
}

/** A text box, the host's if it gave one, in which Enter only starts a new line. */
export function Textarea(props: ComponentPropsWithoutRef<'textarea'>): ReactElement {
  const { className = '', ...attributes } = props
  const { Textarea: HostTextarea } = useSlots()
  const Element = HostTextarea ?? 'textarea'
  const look = `${HostTextarea ? 'tc-host' : 'tc-input'} ${className}`.trim()
  return <Element className={look} onKeyDown={keepEnter} {...attributes} />
}
