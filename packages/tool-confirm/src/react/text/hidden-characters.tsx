import { Fragment, type ReactNode } from 'react'
import { codeOf, HIDDEN, spelledOut } from '../../core/words/hidden.ts'
import { inRunOrder } from './word-order.tsx'

/** Past this many pieces the marks are plain text, since an element each would freeze the page. */
const MAX_PIECES = 2000

/**
 * Text with each hidden character replaced by its code, and its words in the order that they run.
 * Draw it inside an element with `translate="no"`. Prose passes a `draw` that leaves words alone.
 */
export function marked(text: string, draw: (text: string) => ReactNode = inRunOrder): ReactNode {
  const pieces = text.split(HIDDEN)
  if (pieces.length === 1) return draw(text)
  if (pieces.length > MAX_PIECES) return draw(spelledOut(text))
  return pieces.map((piece, index) =>
    index % 2 ? (
      <span key={index} className="tc-mark">
        {codeOf(piece)}
      </span>
    ) : (
      <Fragment key={index}>{draw(piece)}</Fragment>
    ),
  )
}
