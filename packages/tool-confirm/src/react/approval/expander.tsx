'use client'
import type { ReactElement } from 'react'
import { Button } from '../internal/button.tsx'
import { useApprovalContext } from './approval-context.ts'

interface ExpanderProps {
  text: string
  unfolded: boolean
  onChange: (unfolded: boolean) => void
}

/** The button of More or Details. */
export function Expander({ text, unfolded, onChange }: ExpanderProps): ReactElement {
  const { name } = useApprovalContext()
  return (
    <Button
      intent="quiet"
      className="tc-expander"
      about={name}
      aria-expanded={unfolded}
      onClick={() => onChange(!unfolded)}
    >
      {text}
    </Button>
  )
}
