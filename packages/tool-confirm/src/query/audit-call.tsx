'use client'
import type { ReactElement } from 'react'
import { readSummary } from '../client/read-summary.ts'
import { clip } from '../core/words/clip.ts'
import { Fields } from '../react/fields/fields.tsx'
import { queryLabels } from '../react/labels/query-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'
import { Copyable } from '../react/text/copyable.tsx'
import { Names } from '../react/text/names.tsx'
import type { AuditRow } from './audit-rows.ts'
import { usePartialDescription } from './use-partial-description.ts'

/** The call of an audit row, in the words of its card: its names, and its summary as fields. */
export function AuditCall({ row, time }: { row: AuditRow; time: string }): ReactElement {
  const t = useLabels(queryLabels)
  const { toolName, server, declaration } = row.first
  // An edit changes it, so the newest says what ran.
  const summary = [row.finished, row.started, row.decided, row.first].find(
    (event) => event?.summary,
  )?.summary
  const read = summary ? readSummary(summary) : undefined
  const whole = Object.entries(read?.args ?? {}).slice(0, read?.isCut ? -1 : undefined)
  const { title, fields } = usePartialDescription(row.first, Object.fromEntries(whole))
  return (
    <>
      <div className="tc-row">
        <Names
          title={title}
          toolName={clip(toolName)}
          server={server && clip(server)}
          declaration={declaration}
        />
        <span className="tc-note tc-end">{time}</span>
      </div>
      {read && <Fields args={read.args} declaration={declaration} fields={fields} />}
      {read?.isCut && <div className="tc-note">{t('summaryCut')}</div>}
      {summary && !read && <Copyable text={summary} />}
    </>
  )
}
