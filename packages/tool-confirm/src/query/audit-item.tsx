'use client'
import { type ReactElement, useState } from 'react'
import { Button } from '../react/internal/button.tsx'
import { clip, quotable } from '../react/text/call-text.ts'
import { queryLabels } from '../react/labels/query-labels.ts'
import { useLabels, useWording } from '../react/labels/use-labels.ts'
import { Copyable } from '../react/text/copyable.tsx'
import { Name } from '../react/text/name.tsx'
import { ruleText } from '../react/text/part-text.ts'
import { reasonText, verdictText } from '../react/text/status-text.ts'
import { useKit } from '../react/provider/context.ts'
import type { AuditRow } from './audit-rows.ts'

/** A status in words, and its style. */
type Fact = [text: string, style?: string]

function useFacts({ first, decided, started, finished }: AuditRow): [string, Fact][] {
  const t = useLabels(queryLabels)
  const { readOnly } = useKit()

  function decision(): Fact {
    const status = decided?.status
    if (!status)
      return first.type === 'requested' ? [t('auditWaiting'), 'tc-waiting'] : [t('auditOlder')]
    if (status === 'expired') return [t('auditExpired')]
    if (status === 'cancelled') return [t('auditCancelled')]
    const verdict = verdictText({ ...decided, status }, t, readOnly)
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
  const t = useLabels(queryLabels)
  const { locale } = useWording()
  const [open, setOpen] = useState(false)
  const { toolName, server, at } = row.first
  const { rule, pattern, receipt } = row.decided ?? {}
  const reason = reasonText(row.decided ?? {}, t)
  // An edit changes it, so the newest says what ran.
  const summary = [row.finished, row.started, row.decided, row.first].find(
    (event) => event?.summary,
  )?.summary
  const time = new Date(at).toLocaleString(locale, { dateStyle: 'short', timeStyle: 'medium' })
  return (
    <li className="tc-stack">
      <div className="tc-row">
        <Name className="tc-title" text={clip(toolName)} />
        {server && <Name className="tc-tag" text={clip(server)} />}
        <span className="tc-note tc-end">{time}</span>
      </div>
      {summary && <Copyable text={summary} />}
      <div>
        {useFacts(row).map(([name, [text, style = '']]) => (
          <div key={name} className="tc-field">
            <span className="tc-name">{name}</span>
            <span className={`tc-status ${style}`}>{text}</span>
          </div>
        ))}
      </div>
      {rule && (
        <div className="tc-note" translate="no">
          {ruleText(rule, row.decided?.status, t)}
        </div>
      )}
      {pattern && (
        <div className="tc-note" translate="no">
          {t('pattern', { pattern: quotable(pattern) })}
        </div>
      )}
      {reason && <Copyable prose text={reason} />}
      {receipt && (
        <div className="tc-row">
          <Button
            intent="quiet"
            className="tc-expander"
            about={`${quotable(toolName)}, ${time}`}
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
