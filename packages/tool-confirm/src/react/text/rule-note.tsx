'use client'
import type { ReactElement, ReactNode } from 'react'
import type { Approval } from '../../core/types.ts'
import { useKit } from '../provider/context.ts'
import { ruleText, type RuleWords } from './part-text.ts'

type Mention = NonNullable<Approval['rule']>

interface RuleFactsProps {
  rule: Pick<Mention, 'createdAt' | 'times'>
  /** In which chat it holds, if that is known. */
  where: string | undefined
}

/** A rule's chat, its date and the times left, as cards, the rules panel and the audit log say them. */
export function RuleFacts({ rule: { createdAt, times }, where }: RuleFactsProps): ReactElement {
  const { t, wording } = useKit()
  const date =
    createdAt && new Date(createdAt).toLocaleDateString(wording.locale, { dateStyle: 'medium' })
  const count = times === 0 ? t('usedUp') : times && t('timesLeft', times)
  const facts = [where, date && t('ruleSince', { date }), count].filter(Boolean)
  return <>{facts.length > 0 && <span className="tc-note">{facts.join(' · ')}</span>}</>
}

interface RuleNoteProps extends RuleFactsProps {
  rule: Mention
  /** That of the call which names it. */
  status: Approval['status'] | undefined
  words: RuleWords
  children?: ReactNode
}

/** The rule that a record or an event names. */
export function RuleNote({ rule, where, status, words, children }: RuleNoteProps): ReactElement {
  const { t } = useKit()
  return (
    <div className="tc-row tc-note">
      <span translate="no">{ruleText(rule, status, t, words)}</span>
      <RuleFacts rule={rule} where={where} />
      {children}
    </div>
  )
}
