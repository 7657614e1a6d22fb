'use client'
import { type ReactElement, useRef, useState } from 'react'
import type { Rule } from '../core/types.ts'
import { messageOf } from '../core/values.ts'
import { Button, keepFocus } from '../react/button.tsx'
import { clip } from '../react/call-text.ts'
import { useKit, useLabels } from '../react/context.ts'
import { Folded } from '../react/folded.tsx'
import { marked } from '../react/hidden-characters.tsx'
import { useArming } from '../react/use-arming.ts'
import { useBrowserLayoutEffect } from '../react/use-browser-layout-effect.ts'
import { queryLabels } from './labels.ts'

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
  const { registry, t } = useKit()
  const own = useLabels(queryLabels)
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({})
  const item = useRef<HTMLLIElement>(null)
  const arming = useArming(rule.id)
  const { id, effect, toolName, server, covers, match } = rule
  const allows = effect === 'allow'
  const lifetime = own(lifetimeOf(rule, session))
  const text = match.reach === 'tool' ? own('everyCall') : covers

  useBrowserLayoutEffect(() => {
    const element = item.current!
    return () => keepFocus(element)
  }, [])

  async function press(): Promise<void> {
    setState({ busy: true })
    try {
      await revoke(id)
      registry.revoked.add(id)
      registry.revocations.dispatchEvent(new Event(id))
    } catch (error) {
      setState({ error: `${t('revokeFailed')} ${messageOf(error)}` })
    }
  }

  return (
    <li className="tc-stack" ref={item}>
      <div className="tc-row" {...arming}>
        <span className="tc-title">{marked(clip(toolName))}</span>
        {server && <span className="tc-tag">{marked(clip(server))}</span>}
        <Button
          className="tc-button tc-end"
          aria-label={`${t('revoke')}: ${clip(toolName)}, ${clip(text)}, ${lifetime}`}
          busy={state.busy}
          onClick={() => void press()}
        >
          {t('revoke')}
        </Button>
      </div>
      <Folded text={text} className={match.reach === 'tool' ? 'tc-prose' : 'tc-code'} />
      {match.reach !== 'tool' && match.context !== '{}' && (
        <Folded text={match.context} className="tc-path" />
      )}
      <div className="tc-row">
        <span className={`tc-status ${allows ? 'tc-allowed' : 'tc-denied'}`}>
          {own(allows ? 'ruleAllows' : 'ruleBlocks')}
        </span>
        <span className="tc-note">{lifetime}</span>
      </div>
      {state.error && (
        <div role="alert" className="tc-error">
          {state.error}
        </div>
      )}
    </li>
  )
}
