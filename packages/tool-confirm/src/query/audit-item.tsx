'use client'
import { type ReactElement, useState } from 'react'
import { pinnedArgumentsOf } from '../core/rules/describe.ts'
import type { Rule } from '../core/types.ts'
import { Button } from '../react/internal/button.tsx'
import { quotable } from '../react/text/call-text.ts'
import { queryLabels } from '../react/labels/query-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'
import { useReasonText } from '../react/labels/use-reason-text.ts'
import { Copyable } from '../react/text/copyable.tsx'
import { Verbatim } from '../react/text/names.tsx'
import { RuleNote } from '../react/text/rule-note.tsx'
import { repeatsPattern } from '../react/text/status-text.ts'
import { useKit } from '../react/provider/context.ts'
import { AuditCall } from './audit-call.tsx'
import { factsOf, reachOf } from './audit-facts.ts'
import type { AuditRow } from './audit-rows.ts'
import { useRuleFields } from './use-partial-description.ts'

interface AuditItemProps {
  row: AuditRow
  /** The rules that stand, by id. They hold the pinned values, which the log does not keep. */
  rules: ReadonlyMap<string | undefined, Rule>
}

/** One row of the audit log: what happened, and why. */
export function AuditItem({ row, rules }: AuditItemProps): ReactElement {
  const t = useLabels(queryLabels)
  const { wording, readOnly } = useKit()
  const [open, setOpen] = useState(false)
  const { toolName, at } = row.first
  const decided = row.first.type === 'rule_revoked' ? row.first : row.decided
  const { pattern, receipt } = decided ?? {}
  const ending = row.withdrawn ?? decided ?? row.first
  const reason = useReasonText(ending.reason, ending.why)
  const standing = rules.get(decided?.rule?.id)
  const pins = standing && pinnedArgumentsOf(standing)
  const fields = useRuleFields(row.first, decided?.rule?.parts?.[0], pins)
  const time = new Date(at).toLocaleString(wording.locale, {
    dateStyle: 'short',
    timeStyle: 'medium',
  })
  return (
    <li className="tc-stack">
      <AuditCall row={row} time={time} />
      <div>
        {factsOf(row, t, readOnly).map(([name, [text, style = '']]) => (
          <div key={name} className="tc-field">
            <span className="tc-name">{name}</span>
            <span className={`tc-status ${style}`}>{text}</span>
          </div>
        ))}
      </div>
      {decided?.rule && (
        <RuleNote
          rule={decided.rule}
          status={decided.effect === 'deny' ? 'denied' : decided.status}
          where={reachOf(decided, t)}
          words={{ fields, locale: wording.locale }}
        />
      )}
      {pattern && <Verbatim>{t('pattern', { pattern: quotable(pattern) })}</Verbatim>}
      {reason && !repeatsPattern(ending) && <Copyable prose text={reason} />}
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
