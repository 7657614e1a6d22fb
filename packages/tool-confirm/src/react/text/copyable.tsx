'use client'
import { type MouseEvent, type ReactElement, useState } from 'react'
import { Button } from '../internal/button.tsx'
import { useLabels } from '../labels/use-labels.ts'
import { Folded, type FoldedProps } from './folded.tsx'

/** Folded text with a button that copies all of it, unmarked. */
export function Copyable(props: Omit<FoldedProps, 'children'>): ReactElement {
  const { text } = props
  const t = useLabels()
  const [last, setLast] = useState<{ text: string; result: 'copied' | 'copyFailed' }>()

  async function copy({ currentTarget }: MouseEvent): Promise<void> {
    try {
      // Only the window that has focus may write.
      await currentTarget.ownerDocument.defaultView!.navigator.clipboard.writeText(text)
      setLast({ text, result: 'copied' })
    } catch {
      setLast({ text, result: 'copyFailed' })
    }
  }

  return (
    <Folded {...props}>
      <Button
        intent="quiet"
        onClick={(event) => void copy(event)}
        onBlur={() => setLast(undefined)}
      >
        {t(last?.text === text ? last.result : 'copy')}
      </Button>
    </Folded>
  )
}
