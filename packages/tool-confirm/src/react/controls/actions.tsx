'use client'
import { type ReactElement, type ReactNode, useState } from 'react'
import { keyOf } from '../../core/approval/keys.ts'
import type { Approval, Choice } from '../../core/types.ts'
import { Button } from '../internal/button.tsx'
import { kindOf, mainChoices, reachOf } from '../approval/main-choices.ts'
import { useKit } from '../provider/context.ts'
import { marked } from '../text/hidden-characters.tsx'
import { Countdown, Progress } from '../approval/progress.tsx'
import { claim } from '../provider/registry.ts'
import { useArming } from '../internal/use-arming.ts'
import { useBrowserLayoutEffect } from '../internal/use-browser-layout-effect.ts'
import { useKeptFocus } from '../internal/use-kept-focus.ts'

/** The buttons of an open approval. Text that changes comes after them, so they keep their place. */
export const Actions = ({ approval, name }: { approval: Approval; name: string }): ReactElement => {
  const { store, registry, preview, t } = useKit()
  const [more, setMore] = useState(false)
  const [reason, setReason] = useState('')
  const [editing, setEditing] = useState(false)
  const key = keyOf(approval)
  const arming = useArming()
  const { choices, accepts, status } = approval
  const main = mainChoices(choices)
  const [allow, always, deny] = main
  const others = choices.filter((choice) => !main.includes(choice))
  const Editor = accepts?.editedArgs && preview?.Editor
  const takesReason = accepts?.reason && deny

  useBrowserLayoutEffect(
    () => claim(registry, key, arming.ref.current!),
    [registry, key, arming.ref],
  )
  useKeptFocus(arming.ref)

  const labelOf = (choice: Choice): string =>
    choice.label || t(choice === always ? 'allow_session' : kindOf(choice))
  const covers = (choice?: Choice, subject?: string): ReactNode =>
    choice?.remember && (
      <div className="tc-note">
        {marked(
          t(`covers_${choice.remember}`, {
            choice: subject ?? labelOf(choice),
            covers: reachOf(choice, approval, t),
          }),
        )}
      </div>
    )
  const decide = ({ id, effect }: Choice): void =>
    void store.decide(approval, id, effect === 'deny' ? { reason } : {})

  const button = (choice?: Choice): ReactNode =>
    choice && (
      <Button
        className={choice === allow ? 'tc-button tc-primary' : 'tc-button'}
        data-choice={choice.id}
        about={name}
        aria-current={choice === approval.choice}
        // While a draft is open, these would allow the arguments that it is meant to replace.
        busy={status === 'sending' || (editing && choice.effect === 'allow')}
        onClick={() => decide(choice)}
      >
        {labelOf(choice)}
      </Button>
    )

  return (
    <div className="tc-actions" {...arming}>
      <div className="tc-row">
        {button(allow)}
        {button(always)}
        {button(deny)}
        {(others.length > 0 || takesReason || Editor) && (
          <Button
            className="tc-link tc-expander"
            about={name}
            aria-expanded={more}
            onClick={() => setMore(!more)}
          >
            {t('more')}
          </Button>
        )}
      </div>
      {covers(always)}
      {covers(deny)}
      <div className="tc-more" hidden={!more}>
        {others.map((choice) => (
          <div key={choice.id} className="tc-option">
            {button(choice)}
            {covers(choice, t('thisChoice'))}
          </div>
        ))}
        {takesReason && (
          <div className="tc-option">
            <textarea
              className="tc-input"
              dir="auto"
              aria-label={t('reason')}
              placeholder={t('reason')}
              value={reason}
              onChange={(event) => setReason(event.target.value)}
            />
            <Button busy={status === 'sending' || !reason.trim()} onClick={() => decide(deny)}>
              {t('denyWithReason')}
            </Button>
          </div>
        )}
      </div>
      {Editor && <Editor {...{ approval, offered: more, editing, setEditing }} />}
      <Progress approval={approval} name={name} />
      {approval.expiresAt && <Countdown expiresAt={approval.expiresAt} />}
    </div>
  )
}
