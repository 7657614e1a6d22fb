'use client'
import { type ReactElement, type ReactNode, useState } from 'react'
import { startOf } from '../../core/words/clip.ts'
import { Button } from '../internal/button.tsx'
import { useLabels } from '../labels/use-labels.ts'
import { marked } from './hidden-characters.tsx'

const FOLD_LINES = 8
const FOLD_CHARACTERS = 400

/** Props of `Folded`. */
export interface FoldedProps {
  text: string
  /** It is language and not code, so it reads in its script's own direction. */
  prose?: boolean
  className?: string
  title?: string
  /** It folds only past this many characters, however many lines they make. */
  wholeUpTo?: number
  /** Draws the part of the text that is showing. */
  draw?: (shown: string) => ReactNode
  /** Goes beside the button that unfolds the text, if there is one. */
  children?: ReactNode
}

function markedProse(text: string): ReactNode {
  return marked(text, String)
}

/** Text that wraps, and past a few lines folds behind a count of the rest. */
export function Folded({
  text,
  prose,
  className = prose ? 'tc-prose' : 'tc-code',
  title,
  wholeUpTo,
  draw = prose ? markedProse : marked,
  children,
}: FoldedProps): ReactElement {
  const t = useLabels()
  const [open, setOpen] = useState(false)
  const start = wholeUpTo ? text : text.split('\n', FOLD_LINES).join('\n')
  const head = startOf(start, wholeUpTo ?? FOLD_CHARACTERS)
  const rest = text.slice(head.length).replace(/\r?\n$/, '')
  const lines = rest.split('\n').length - 1
  // A count of lines alone would understate a few very long ones.
  const more =
    wholeUpTo || rest.length > lines * FOLD_CHARACTERS
      ? t('moreCharacters', rest.length)
      : t('moreLines', lines)

  return (
    <div className="tc-fold">
      <div
        className={className}
        title={title}
        dir={prose ? 'auto' : 'ltr'}
        translate="no"
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls once open
        tabIndex={open ? 0 : undefined}
      >
        {draw(open || !rest ? text : head)}
        {!open && /^[^\r\n]/.test(rest) && '…'}
      </div>
      {rest && (
        <div className="tc-row">
          <Button intent="quiet" aria-expanded={open} onClick={() => setOpen(!open)}>
            {open ? t('showLess') : more}
          </Button>
          {children}
        </div>
      )}
    </div>
  )
}
