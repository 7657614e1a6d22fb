'use client'
import type { MouseEvent, ReactElement } from 'react'
import type { Approval } from '../core/types.ts'
import { keepFocus, NamedButton } from './button.tsx'
import { clip } from './call-text.ts'
import { useKit } from './context.ts'
import { Folded } from './folded.tsx'
import { marked } from './hidden-characters.tsx'
import type { Translate } from './labels.ts'
import { useArming } from './use-arming.ts'
import { useRevoke } from './use-revoke.ts'

const BY = { user: 'byUser', rule: 'byRule', policy: 'byPolicy' } as const

/** Who decided what. */
export function verdictOf({ status, by }: Pick<Approval, 'status' | 'by'>, t: Translate): string {
  const decided = status === 'allowed' || status === 'denied'
  return decided && by ? t(BY[by], { status: t(status) }) : t(status)
}

function RuleNote({ id, covers }: NonNullable<Approval['rule']>): ReactElement {
  const { store, revokeRule, t } = useKit()
  const { revoked, busy, error, start } = useRevoke(id)
  const arming = useArming(id)
  const isLocal = store.rules.list().some((rule) => rule.id === id)
  const revoke: ((id: string) => unknown) | undefined = isLocal ? store.rules.revoke : revokeRule
  const text = t('rule', { covers: clip(covers) })

  const press = ({ currentTarget }: MouseEvent): void =>
    void start(async () => {
      await revoke!(id)
      keepFocus(currentTarget)
    })

  return (
    <div className="tc-row tc-note" {...arming}>
      <span>{marked(text)}</span>
      {(revoke || busy) && !revoked && (
        <NamedButton
          className="tc-link"
          label={t('revoke')}
          about={text}
          busy={busy}
          onClick={press}
        />
      )}
      <span aria-live="polite" className="tc-tag">
        {revoked && t('revoked')}
      </span>
      {error && (
        <span role="alert" className="tc-error">
          {error}
        </span>
      )}
    </div>
  )
}

/** What the server did with a call, and the rule behind it. */
export function DecisionRecord({ approval }: { approval: Approval }): ReactElement {
  const { t } = useKit()
  const { status, reason, rule, editedArgs } = approval
  return (
    <div className="tc-row tc-record">
      <span className={`tc-status tc-${status}`}>
        {verdictOf(approval, t)}
        {editedArgs !== undefined && ` ${t('edited')}`}
      </span>
      {rule && <RuleNote {...rule} />}
      {reason && <Folded className="tc-prose" text={reason} />}
    </div>
  )
}
