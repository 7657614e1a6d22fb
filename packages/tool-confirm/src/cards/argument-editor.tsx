'use client'
import { type ReactElement, useEffect, useId, useRef, useState } from 'react'
import { findChoice } from '../core/approval/choices.ts'
import { messageOf } from '../core/values.ts'
import { Button } from '../react/internal/button.tsx'
import { argsToRun } from '../react/text/call-text.ts'
import { useDraft } from '../react/approval/use-draft.ts'
import { useKit } from '../react/provider/context.ts'
import { cardLabels } from '../react/labels/card-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'
import type { EditorProps } from '../react/provider/slots.tsx'
import { escapeHidden } from '../react/text/hidden-characters.tsx'

/** Edits a call's arguments as JSON. The draft outlives errors, from here or from the server. */
export function ArgumentEditor(props: EditorProps): ReactElement | null {
  const { approval, offered, editing, setEditing } = props
  const { store } = useKit()
  const t = useLabels(cardLabels)
  const [typed, setTyped] = useDraft(approval, 'editText')
  const [error, setError] = useState<string>()
  const field = useRef<HTMLTextAreaElement>(null)
  const id = useId()
  const allow = findChoice(approval.choices, 'allow')
  const busy = approval.status === 'sending'
  // Only the press that opens the edit moves focus, and not a card that scrolls back into view.
  const opening = useRef(false)
  useEffect(() => {
    if (opening.current) field.current?.focus()
    opening.current = false
  }, [editing])
  if (!allow || !(offered || editing)) return null

  function currentText(): string {
    return typed ?? escapeHidden(JSON.stringify(argsToRun(approval) ?? {}, null, 2))
  }

  function start(): void {
    opening.current = true
    setEditing(true)
  }

  function cancel(): void {
    setError(undefined)
    setEditing(false)
  }

  function submit(): void {
    try {
      void store.decide(approval, allow!.id, { editedArgs: JSON.parse(currentText().trim()) })
    } catch (cause) {
      setError(t('invalidJson', { error: messageOf(cause) }))
      field.current?.focus()
    }
  }

  if (!editing) {
    return (
      <div className="tc-row">
        <Button busy={busy} onClick={start}>
          {t('editArguments')}
        </Button>
      </div>
    )
  }
  const text = currentText()
  return (
    <div className="tc-more">
      <label className="tc-name" htmlFor={id}>
        {t('argumentsJson')}
      </label>
      <textarea
        id={id}
        ref={field}
        className="tc-input tc-code"
        rows={Math.min(12, text.split('\n', 12).length + 1)}
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        readOnly={busy}
        aria-invalid={!!error}
        aria-describedby={error && `${id}-error`}
        value={text}
        onChange={(event) => {
          setTyped(event.target.value)
          setError(undefined)
        }}
      />
      <div className="tc-row">
        <Button intent="primary" busy={busy} onClick={submit}>
          {t('allowEdited')}
        </Button>
        <Button busy={busy} onClick={cancel}>
          {t('cancelEdit')}
        </Button>
      </div>
      {error && (
        <div id={`${id}-error`} role="alert" className="tc-error">
          {error}
        </div>
      )}
    </div>
  )
}
