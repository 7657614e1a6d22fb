'use client'
import { type ReactElement, type ReactNode, useRef, useState } from 'react'
import { keyOf } from '../core/keys.ts'
import type { Approval, Choice } from '../core/types.ts'
import { Button, keepFocus, NamedButton } from './button.tsx'
import { choiceLabel, coverage, mainChoices } from './choices.ts'
import { useKit } from './context.ts'
import { marked } from './hidden-characters.tsx'
import { Countdown, Progress } from './progress.tsx'
import { claim } from './registry.ts'
import { useArming } from './use-arming.ts'
import { useBrowserLayoutEffect } from './use-browser-layout-effect.ts'

/** The buttons of an open approval. Text that changes comes after them, so they keep their place. */
export function Actions({ approval, name }: { approval: Approval; name: string }): ReactElement {
  const { store, registry, preview, t } = useKit()
  const [more, setMore] = useState(false)
  const [reason, setReason] = useState('')
  const [editing, setEditing] = useState(false)
  const row = useRef<HTMLDivElement>(null)
  const key = keyOf(approval)
  const arming = useArming(key)
  const { choices, accepts, status } = approval
  const { allow, always, deny } = mainChoices(choices)
  const others = choices.filter((choice) => ![allow, always, deny].includes(choice))
  const Editor = accepts?.editedArgs && preview?.Editor
  const takesReason = accepts?.reason && deny

  useBrowserLayoutEffect(() => claim(registry, key, row.current!), [registry, key])
  useBrowserLayoutEffect(() => {
    const all = row.current!.parentElement!
    return () => keepFocus(all)
  }, [])

  const labelOf = (choice: Choice): string => choiceLabel(choice, choice === always, t)
  const covers = (choice?: Choice, subject?: string): ReactNode =>
    choice?.remember && (
      <div className="tc-note">
        {marked(coverage(choice, subject ?? labelOf(choice), approval, t))}
      </div>
    )
  const decide = ({ id, effect }: Choice): void =>
    void store.decide(approval, id, effect === 'deny' ? { reason } : {})

  const button = (choice?: Choice): ReactNode =>
    choice && (
      <NamedButton
        className={choice === allow ? 'tc-button tc-primary' : 'tc-button'}
        data-choice={choice.id}
        label={labelOf(choice)}
        about={name}
        aria-current={choice === approval.choice || undefined}
        // While a draft is open, these would allow the arguments that it is meant to replace.
        busy={status === 'sending' || (editing && choice.effect === 'allow')}
        onClick={() => decide(choice)}
      />
    )

  return (
    <div className="tc-actions" {...arming}>
      <div className="tc-row" ref={row}>
        {button(allow)}
        {button(always)}
        {button(deny)}
        {(others.length > 0 || takesReason || Editor) && (
          <NamedButton
            className="tc-link tc-disclosure"
            label={t('more')}
            about={name}
            aria-expanded={more}
            onClick={() => setMore(!more)}
          />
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
