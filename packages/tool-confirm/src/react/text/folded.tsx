'use client'
import { type ReactElement, type ReactNode, useState } from 'react'
import { Button } from '../internal/button.tsx'
import { startOf } from './call-text.ts'
import { useLabels } from '../labels/use-labels.ts'
import { marked } from './hidden-characters.tsx'

const FOLD_LINES = 8
const FOLD_CHARACTERS = 400

/** Props of `Folded`. */
export interface FoldedProps {
  text: string
  className?: string
  /** Draws the part of the text that is showing. */
  draw?: (shown: string) => ReactNode
  /** Goes beside the button that unfolds the text, if there is one. */
  children?: ReactNode
}

/** Text that wraps, and past a few lines folds behind a count of the rest. */
export function Folded({
  text,
  className = 'tc-code',
  draw = marked,
  children,
}: FoldedProps): ReactElement {
  const t = useLabels()
  const [open, setOpen] = useState(false)
  const head = startOf(text.split('\n', FOLD_LINES).join('\n'), FOLD_CHARACTERS)
  const rest = text.slice(head.length).replace(/\r?\n$/, '')
  const lines = rest.split('\n').length - 1
  // A count of lines alone would understate a few very long ones.
  const more =
    rest.length > lines * FOLD_CHARACTERS ? t('moreCharacters', rest.length) : t('moreLines', lines)

  return (
    <div className="tc-fold">
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls once open */}
      <div className={className} tabIndex={open ? 0 : undefined}>
        {draw(open || !rest ? text : head)}
        {!open && /^[^\r\n]/.test(rest) && '…'}
      </div>
      {rest && (
        <div className="tc-row">
          <Button className="tc-link" aria-expanded={open} onClick={() => setOpen(!open)}>
            {open ? t('showLess') : more}
          </Button>
          {children}
        </div>
      )}
    </div>
  )
}
