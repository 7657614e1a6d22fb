'use client'
import { type MouseEvent, type ReactElement, useEffect, useState } from 'react'
import type { Approval } from '../core/types.ts'
import { messageOf } from '../core/values.ts'
import { Button, keepFocus } from './button.tsx'
import { clip } from './call-text.ts'
import { useKit } from './context.ts'
import { Folded } from './folded.tsx'
import { marked } from './hidden-characters.tsx'
import type { Translate } from './labels.ts'
import { useArming } from './use-arming.ts'

const BY = { user: 'byUser', rule: 'byRule', policy: 'byPolicy' } as const

/** Who decided what. */
export function verdictOf({ status, by }: Pick<Approval, 'status' | 'by'>, t: Translate): string {
  const decided = status === 'allowed' || status === 'denied'
  return decided && by ? t(BY[by], { status: t(status) }) : t(status)
}

function RuleNote({ id, covers }: NonNullable<Approval['rule']>): ReactElement {
  const { store, registry, revokeRule, t } = useKit()
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({})
  const arming = useArming(id)
  const isLocal = store.rules.list().some((rule) => rule.id === id)
  const revoke = isLocal ? async () => store.rules.revoke(id) : revokeRule
  const revoked = registry.revoked.has(id)
  const text = t('rule', { covers: clip(covers) })

  // Other cards may name the same rule.
  useEffect(() => {
    const refresh = (): void => setState({})
    registry.revocations.addEventListener(id, refresh)
    return () => registry.revocations.removeEventListener(id, refresh)
  }, [registry, id])

  async function press({ currentTarget }: MouseEvent): Promise<void> {
    setState({ busy: true })
    try {
      await revoke!(id)
      keepFocus(currentTarget)
      registry.revoked.add(id)
      registry.revocations.dispatchEvent(new Event(id))
    } catch (error) {
      setState({ error: `${t('revokeFailed')} ${messageOf(error)}` })
    }
  }

  return (
    <div className="tc-row tc-note" {...arming}>
      <span>{marked(text)}</span>
      {(revoke || state.busy) && !revoked && (
        <Button
          className="tc-link"
          aria-label={`${t('revoke')}: ${text}`}
          busy={state.busy}
          onClick={(event) => void press(event)}
        >
          {t('revoke')}
        </Button>
      )}
      <span aria-live="polite" className="tc-tag">
        {revoked && t('revoked')}
      </span>
      {state.error && (
        <span role="alert" className="tc-error">
          {state.error}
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
