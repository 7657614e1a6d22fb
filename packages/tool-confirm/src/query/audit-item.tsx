'use client'
import { type ReactElement, useState } from 'react'
import { Button } from '../react/internal/button.tsx'
import { clip, verdictText } from '../react/text/call-text.ts'
import { useLabels } from '../react/labels/use-labels.ts'
import { Copyable } from '../react/text/copyable.tsx'
import { marked } from '../react/text/hidden-characters.tsx'
import type { AuditRow } from './audit-rows.ts'

/** A status in words, and its style. */
type Fact = [text: string, style?: string]

function useFacts({ first, decided, started, finished }: AuditRow): [string, Fact][] {
  const t = useLabels()

  function decision(): Fact {
    const status = decided?.status
    if (!status)
      return first.type === 'requested' ? [t('auditWaiting'), 'tc-waiting'] : [t('auditOlder')]
    if (status === 'expired') return [t('auditExpired')]
    if (status === 'cancelled') return [t('auditCancelled')]
    const verdict = verdictText({ status, by: decided.by }, t)
    return [decided.edited ? `${verdict} ${t('edited')}` : verdict, `tc-${status}`]
  }

  function outcome(): Fact {
    if (finished?.outcome === 'done') return [t('auditDone'), 'tc-allowed']
    if (finished?.outcome === 'failed') return [t('auditFailed'), 'tc-denied']
    return [t('auditNoOutcome'), started && 'tc-unknown']
  }

  return [
    [t('auditDecision'), decision()],
    [
      t('auditExecution'),
      started || finished ? [t('auditStarted'), 'tc-allowed'] : [t('auditNotStarted')],
    ],
    [t('auditOutcome'), outcome()],
  ]
}

/** One call in the audit log: its decision, its execution and its outcome, each on its own. */
export function AuditItem({ row }: { row: AuditRow }): ReactElement {
  const t = useLabels()
  const [open, setOpen] = useState(false)
  const { toolName, server, at } = row.first
  const { rule, reason, receipt } = row.decided ?? {}
  const time = new Date(at).toLocaleString(undefined, { dateStyle: 'short', timeStyle: 'medium' })
  return (
    <li className="tc-stack">
      <div className="tc-row">
        <span className="tc-title">{marked(clip(toolName))}</span>
        {server && <span className="tc-tag">{marked(clip(server))}</span>}
        <span className="tc-note tc-end">{time}</span>
      </div>
      <div>
        {useFacts(row).map(([name, [text, style = '']]) => (
          <div key={name} className="tc-field">
            <span className="tc-name">{name}</span>
            <span className={`tc-status ${style}`}>{text}</span>
          </div>
        ))}
      </div>
      {rule && <div className="tc-note">{marked(t('rule', { covers: clip(rule.covers) }))}</div>}
      {reason && <Copyable className="tc-prose" text={reason} />}
      {receipt && (
        <div className="tc-row">
          <Button
            className="tc-link tc-expander"
            aria-label={`${t('receipt')}: ${clip(toolName)}, ${time}`}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            {t('receipt')}
          </Button>
        </div>
      )}
      {receipt && open && <Copyable text={receipt} />}
    </li>
  )
}
