'use client'
import { type ReactElement, useState } from 'react'
import { Button } from '../internal/button.tsx'
import { useLabels } from '../labels/use-labels.ts'
import { Folded, type FoldedProps } from './folded.tsx'

/** Folded text with a button that copies all of it, unmarked. */
export function Copyable(props: Omit<FoldedProps, 'children'>): ReactElement {
  const { text } = props
  const t = useLabels()
  const [last, setLast] = useState<{ text: string; result: 'copied' | 'copyFailed' }>()

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text)
      setLast({ text, result: 'copied' })
    } catch {
      setLast({ text, result: 'copyFailed' })
    }
  }

  return (
    <Folded {...props}>
      <Button className="tc-link" onClick={() => void copy()} onBlur={() => setLast(undefined)}>
        {t(last?.text === text ? last.result : 'copy')}
      </Button>
    </Folded>
  )
}
