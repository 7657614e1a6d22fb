'use client'
import { type ReactElement, useEffect, useId, useRef, useState } from 'react'
import { isRecord, parsed } from '../core/values.ts'
import { useDraft } from '../react/approval/use-draft.ts'
import { Alert } from '../react/internal/alert.tsx'
import { Button } from '../react/internal/button.tsx'
import { useKeptFocus } from '../react/internal/use-kept-focus.ts'
import { cardLabels } from '../react/labels/card-labels.ts'
import { useLabels } from '../react/labels/use-labels.ts'
import { useKit } from '../react/provider/context.ts'
import { useDescription } from '../react/provider/describe.ts'
import type { EditorProps } from '../react/provider/slots.ts'
import { argsToRun, quotable } from '../react/text/call-text.ts'
import {
  type EditDraft,
  type EditProblem,
  fieldsFor,
  jsonOf,
  loadDraft,
  readEdit,
  storeDraft,
} from './edit-draft.ts'
import { EditField } from './edit-field.tsx'

interface OpenEditProps extends Pick<EditorProps, 'approval' | 'setEditing'> {
  choiceId: string
  takesFocus: boolean
}

/** Edits a call's arguments, field by field or as JSON. The draft outlives any error. */
export function OpenEdit({
  approval,
  setEditing,
  choiceId,
  takesFocus,
}: OpenEditProps): ReactElement {
  const { store } = useKit()
  const t = useLabels(cardLabels)
  const { danger } = useDescription(approval)
  const [typed, setTyped] = useDraft(approval, 'editText')
  const [problem, setProblem] = useState<EditProblem>()
  const root = useRef<HTMLDivElement>(null)
  const errorId = useId()
  useKeptFocus(root)
  useEffect(() => {
    if (takesFocus) root.current?.querySelector<HTMLElement>('textarea, input')?.focus()
  }, [takesFocus])
  useEffect(() => {
    if (problem) root.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus()
  }, [problem])

  const given = argsToRun(approval) ?? {}
  const args = isRecord(parsed(given)) ? parsed(given) : given
  const draft = typed === undefined ? (fieldsFor(args) ?? jsonOf(args)) : loadDraft(typed)
  const isJson = typeof draft === 'string'
  const busy = approval.status === 'sending'

  function change(next: EditDraft): void {
    setTyped(storeDraft(next))
    setProblem(undefined)
  }

  function withValue(next: (value: unknown) => void): void {
    const result = readEdit(draft)
    if (result.problem) setProblem(result.problem)
    else next(result.value)
  }

  function send(value: unknown): void {
    // Arguments that came as JSON text go back in that form.
    const editedArgs = args === given ? value : JSON.stringify(value)
    void store.decide(approval, choiceId, { editedArgs })
  }

  function switchForm(value: unknown): void {
    change((isJson && fieldsFor(value)) || jsonOf(value))
  }

  return (
    <div ref={root} className="tc-more">
      {isJson ? (
        <EditField
          label={t('argumentsJson')}
          kind="json"
          text={draft}
          busy={busy}
          errorId={problem && errorId}
          onChange={change}
        />
      ) : (
        draft.map((field) => (
          <EditField
            key={field.name}
            label={quotable(field.name) || '""'}
            kind={field.kind}
            text={field.text}
            busy={busy}
            errorId={problem?.field === field.name ? errorId : undefined}
            onChange={(text) =>
              change(draft.map((one) => (one === field ? { ...one, text } : one)))
            }
          />
        ))
      )}
      <div className="tc-row">
        <Button intent={danger ? 'danger' : 'primary'} busy={busy} onClick={() => withValue(send)}>
          {t('allowEdited')}
        </Button>
        <Button busy={busy} onClick={() => setEditing(false)}>
          {t('cancelEdit')}
        </Button>
        {fieldsFor(args) && (
          <Button
            intent="quiet"
            className="tc-end"
            busy={busy}
            onClick={() => withValue(switchForm)}
          >
            {t(isJson ? 'editAsFields' : 'editAsJson')}
          </Button>
        )}
      </div>
      <Alert id={errorId}>{problem && t(problem.label, problem.values)}</Alert>
    </div>
  )
}
