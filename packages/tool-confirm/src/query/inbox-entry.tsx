'use client'
import { type ReactElement, useRef } from 'react'
import { ApprovalPanel } from '../react/controls/panel.tsx'
import { queryLabels } from '../react/labels/query-labels.ts'
import { useLabels, useWording } from '../react/labels/use-labels.ts'
import { quotable } from '../react/text/call-text.ts'
import type { InboxRow } from './inbox-list.ts'
import { useHeldHeight } from './use-held-height.ts'

/** One call in the inbox: who asked and when, then the usual controls or their record. */
export function InboxEntry(props: { row: InboxRow; chatUrl: string | undefined }): ReactElement {
  const { item, call } = props.row
  const t = useLabels(queryLabels)
  const { locale } = useWording()
  const ref = useRef<HTMLLIElement>(null)
  useHeldHeight(ref, call)
  const askedAt = new Date(item.askedAt)
  return (
    <li ref={ref} className="tc-entry">
      <div className="tc-row">
        <span className="tc-agent" translate="no">
          {t('askedBy', { agent: quotable(item.user) })}
        </span>
        <time className="tc-note" dateTime={askedAt.toJSON()}>
          {askedAt.toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' })}
        </time>
        {props.chatUrl && (
          <a className="tc-note tc-hit tc-end" href={props.chatUrl}>
            {t('openChat')}
          </a>
        )}
      </div>
      <ApprovalPanel {...call} />
    </li>
  )
}
