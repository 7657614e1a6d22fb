'use client'
import { type ReactElement, useRef } from 'react'
import { isOpen } from '../core/approval/status.ts'
import { useCall } from '../react/approval/use-call.ts'
import { ApprovalPanel } from '../react/controls/panel.tsx'
import { queryLabels } from '../react/labels/query-labels.ts'
import { useLabels, useWording } from '../react/labels/use-labels.ts'
import { quotable } from '../react/text/call-text.ts'
import type { InboxRow } from './inbox-list.ts'
import { useHeldHeight } from './use-held-height.ts'

/** What can become of a tool: its label, and its style. */
const TOOL_STATES = {
  'not-yet': ['toolNotYet', 'tc-waiting'],
  running: ['toolRunning', 'tc-busy'],
  done: ['toolDone', 'tc-allowed'],
  failed: ['toolFailed', 'tc-denied'],
  'not-run': ['toolNotRun', ''],
  'may-have-run': ['toolMayHaveRun', 'tc-unknown'],
} as const

/** One call in the inbox: who asked and when, the usual controls or their record, and its outcome. */
export function InboxEntry(props: { row: InboxRow; chatUrl: string | undefined }): ReactElement {
  const { item, call, tool, isGone, wasIgnored } = props.row
  const t = useLabels(queryLabels)
  const { locale } = useWording()
  const approval = useCall(call)
  const { status, withdrawnBy, expiresAt } = approval ?? {}
  const ref = useRef<HTMLLIElement>(null)
  useHeldHeight(ref, call)
  const timeText = (time: number): string =>
    new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' })
  // The record of these endings says itself that the tool did not run.
  const isSaid = status === 'expired' || (status === 'cancelled' && !withdrawnBy)
  const [label, look] = tool && !isSaid ? TOOL_STATES[tool] : []
  return (
    <li ref={ref} className="tc-entry" data-outcome={tool}>
      <div className="tc-row">
        <span className="tc-agent" translate="no">
          {item.own ? t('askedByYou') : t('askedBy', { agent: quotable(item.user) })}
        </span>
        <time className="tc-note" dateTime={new Date(item.asked_at).toJSON()}>
          {timeText(item.asked_at)}
        </time>
      </div>
      {isGone && <div className="tc-note">{t('inboxGone')}</div>}
      {!isGone && approval && <ApprovalPanel approval={approval} />}
      <div className="tc-row">
        {isOpen(status) && expiresAt && (
          <span className="tc-note">{t('openUntil', { time: timeText(expiresAt) })}</span>
        )}
        {label && <span className={`tc-status ${look}`}>{t(label)}</span>}
        {props.chatUrl && !isGone && (
          <a className="tc-note tc-hit tc-end" href={props.chatUrl}>
            {t('openChat')}
          </a>
        )}
        {wasIgnored && (
          <span role="alert" className="tc-error">
            {t('answerIgnored')}
          </span>
        )}
      </div>
    </li>
  )
}
