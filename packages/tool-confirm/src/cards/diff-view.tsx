'use client'
import { type ReactElement, type ReactNode, useMemo, useState } from 'react'
import { Button } from '../react/internal/button.tsx'
import { cardLabels } from '../react/labels/card-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'
import { Copyable } from '../react/text/copyable.tsx'
import { Fields } from '../react/fields/fields.tsx'
import { marked } from '../react/text/hidden-characters.tsx'
import { diffText, patchText } from './diff-text.ts'
import type { FileChange } from './file-changes.ts'

/** A longer diff is drawn as one text, with its signs and no tint. */
const MAX_ROWS = 2000
/** How many changes are drawn before the rest go behind a button. */
const PAGE = 20
const STYLES: Record<string, string> = {
  '+': 'tc-added',
  '-': 'tc-removed',
  '@': 'tc-comment',
  '*': 'tc-title',
}

function drawRows(text: string): ReactNode {
  const rows = text.split(/\r?\n/)
  if (rows.length > MAX_ROWS) return <div>{marked(text)}</div>
  return rows.map((row, index) => (
    <div key={index} className={STYLES[row.charAt(0)]}>
      {marked(row || ' ')}
    </div>
  ))
}

function DiffView({ change }: { change: FileChange }): ReactElement {
  const { path, movesTo, effect, body, rest } = change
  const t = useLabels(cardLabels)
  const diff = useMemo(() => {
    if (!body) return undefined
    if ('patch' in body) return patchText(body.patch)
    return diffText(body.before, body.after, (count) => t('unchangedLines', count))
  }, [body, t])
  const counts = [
    diff?.added && t('linesAdded', diff.added),
    diff?.removed && t('linesRemoved', diff.removed),
  ]
  const notes = [...(diff?.compared === false ? [t('notCompared')] : counts), effect && t(effect)]
  return (
    <>
      <div className="tc-row">
        {path !== undefined && <Copyable className="tc-path" text={path} />}
        {movesTo !== undefined && <span className="tc-note">{t('movesTo')}</span>}
        {movesTo !== undefined && <Copyable className="tc-path" text={movesTo} />}
        <span className="tc-note">{notes.filter(Boolean).join(' · ')}</span>
      </div>
      {diff?.text && <Copyable className="tc-code tc-diff" text={diff.text} draw={drawRows} />}
      <Fields args={rest} />
    </>
  )
}

/** Changes to files, each as a diff. */
export function DiffList({ changes }: { changes: FileChange[] }): ReactElement {
  const t = useLabels(cardLabels)
  const [limit, setLimit] = useState(PAGE)
  return (
    <>
      {changes.slice(0, limit).map((change, index) => (
        <DiffView key={index} change={change} />
      ))}
      {changes.length > limit && (
        <div className="tc-row">
          <Button intent="quiet" onClick={() => setLimit(limit + PAGE)}>
            {t('moreChanges', changes.length - limit)}
          </Button>
        </div>
      )}
    </>
  )
}
