'use client'
import type { ReactElement } from 'react'
import type { Rule } from '../core/types.ts'
import { Button } from '../react/internal/button.tsx'
import { clip } from '../react/text/call-text.ts'
import { queryLabels } from '../react/labels/query-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'
import { Copyable } from '../react/text/copyable.tsx'
import { Name } from '../react/text/name.tsx'
import { usePressGuard } from '../react/internal/use-press-guard.ts'
import { useRevoke } from '../react/revoke/use-revoke.ts'

interface RuleItemProps {
  rule: Rule
  session: string | undefined
  revoke: (id: string) => unknown
}

function lifetimeOf(rule: Rule, session: string | undefined): keyof typeof queryLabels {
  if (rule.session === undefined) return 'inEveryChat'
  if (session === undefined) return 'inOneChat'
  return rule.session === session ? 'inThisChat' : 'inAnotherChat'
}

/** One rule: what it covers, where it holds, and its Revoke button. */
export function RuleItem({ rule, session, revoke }: RuleItemProps): ReactElement {
  const t = useLabels(queryLabels)
  const { busy, error, start } = useRevoke(rule.id)
  const guard = usePressGuard(rule.id)
  const { effect, toolName, server, covers, match } = rule
  const allows = effect === 'allow'
  const lifetime = t(lifetimeOf(rule, session))
  const text = match.reach === 'tool' ? t('everyCall') : covers

  return (
    <li className="tc-stack">
      <div className="tc-row" {...guard.props}>
        <Name className="tc-title" text={clip(toolName)} />
        {server && <Name className="tc-tag" text={clip(server)} />}
        <Button
          className="tc-end"
          about={`${clip(toolName)}, ${clip(text)}, ${lifetime}`}
          busy={busy}
          onClick={() => void start(revoke)}
        >
          {t('revoke')}
        </Button>
      </div>
      <Copyable text={text} className={match.reach === 'tool' ? 'tc-prose' : 'tc-code'} />
      {match.reach !== 'tool' && match.context !== '{}' && (
        <Copyable text={match.context} className="tc-path" />
      )}
      <div className="tc-row">
        <span className={`tc-status ${allows ? 'tc-allowed' : 'tc-denied'}`}>
          {t(allows ? 'ruleAllows' : 'ruleBlocks')}
        </span>
        <span className="tc-note">{lifetime}</span>
      </div>
      {error && (
        <div role="alert" className="tc-error">
          {error}
        </div>
      )}
    </li>
  )
}
