'use client'
import { type ReactElement, type ReactNode, useMemo } from 'react'
import { cardLabels } from '../react/labels/card-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'
import { Copyable } from '../react/text/copyable.tsx'
import { marked } from '../react/text/hidden-characters.tsx'
import { diffText } from './diff-text.ts'

/** A longer diff is drawn as one text, with its signs and no tint. */
const MAX_ROWS = 2000
const STYLES: Record<string, string> = { '+': 'tc-added', '-': 'tc-removed', '@': 'tc-comment' }

function drawRows(text: string): ReactNode {
  const rows = text.split('\n')
  if (rows.length > MAX_ROWS) return <div>{marked(text)}</div>
  return rows.map((row, index) => (
    <div key={index} className={STYLES[row.charAt(0)]}>
      {marked(row)}
    </div>
  ))
}

/** A change to one file. */
export function DiffView(props: { path: string; before: string; after: string }): ReactElement {
  const { path, before, after } = props
  const t = useLabels(cardLabels)
  const { text, added, removed } = useMemo(
    () => diffText(before, after, (count) => t('unchangedLines', count)),
    [before, after, t],
  )
  return (
    <>
      <div className="tc-row">
        <Copyable className="tc-path" text={path} />
        <span className="tc-note">
          {t('linesAdded', added)}
          {removed > 0 && ` · ${t('linesRemoved', removed)}`}
        </span>
      </div>
      <Copyable className="tc-code tc-diff" text={text} draw={drawRows} />
    </>
  )
}
