'use client'
import type { ReactElement } from 'react'
import type { Rule } from '../core/types.ts'
import { Button } from '../react/button.tsx'
import { clip } from '../react/call-text.ts'
import { useLabels } from '../react/context.ts'
import { Copyable } from '../react/copyable.tsx'
import { marked } from '../react/hidden-characters.tsx'
import { queryLabels } from '../react/query-labels.ts'
import { revokeLabels } from '../react/revoke-labels.ts'
import { useArming } from '../react/use-arming.ts'
import { useRevoke } from '../react/use-revoke.ts'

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
