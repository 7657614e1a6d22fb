'use client'
import type { ReactElement } from 'react'
import type { Rule } from '../core/types.ts'
import { Button } from '../react/internal/button.tsx'
import { clip } from '../react/text/call-text.ts'
import { useLabels } from '../react/provider/context.ts'
import { Copyable } from '../react/text/copyable.tsx'
import { marked } from '../react/text/hidden-characters.tsx'
import { queryLabels } from '../react/labels/query-labels.ts'
import { revokeLabels } from '../react/labels/revoke-labels.ts'
import { useArming } from '../react/internal/use-arming.ts'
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
  const t = useLabels(revokeLabels)
  const own = useLabels(queryLabels)
  const { busy, error, start } = useRevoke(rule.id)
  const arming = useArming(rule.id)
  const { effect, toolName, server, covers, match } = rule
  const allows = effect === 'allow'
  const lifetime = own(lifetimeOf(rule, session))
  const text = match.reach === 'tool' ? own('everyCall') : covers

  return (
    <li className="tc-stack">
      <div className="tc-row" {...arming}>
        <span className="tc-title">{marked(clip(toolName))}</span>
        {server && <span className="tc-tag">{marked(clip(server))}</span>}
        <Button
          className="tc-button tc-end"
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
          {own(allows ? 'ruleAllows' : 'ruleBlocks')}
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
