'use client'
import { type KeyboardEvent, type ReactElement, useId } from 'react'
import { keepEnter, Textarea } from '../react/internal/textarea.tsx'
import type { Field } from './edit-draft.ts'

const MAX_ROWS = 12

interface EditFieldProps extends Pick<Field, 'kind' | 'text'> {
  label: string
  busy: boolean
  /** The id of the error that concerns this field, if there is one. */
  errorId: string | undefined
  onChange: (text: string) => void
}

/** Enter on a checkbox would submit a form around the card. */
function ignoreEnter(event: KeyboardEvent): void {
  keepEnter(event)
  if (event.key === 'Enter') event.preventDefault()
}

/** One labelled box of the editor. */
export function EditField(props: EditFieldProps): ReactElement {
  const { label, kind, text, busy, errorId, onChange } = props
  const id = useId()
  return (
    <div className={kind === 'flag' ? 'tc-row' : 'tc-result'} translate="no">
      {kind === 'flag' && (
        <input
          id={id}
          type="checkbox"
          className="tc-check"
          checked={text === 'true'}
          onKeyDown={ignoreEnter}
          onChange={(event) => !busy && onChange(String(event.target.checked))}
        />
      )}
      <label className="tc-name" htmlFor={id}>
        {label}
      </label>
      {kind !== 'flag' && (
        <Textarea
          id={id}
          className={kind === 'json' ? 'tc-grows tc-path' : 'tc-grows'}
          dir={kind === 'json' ? 'ltr' : 'auto'}
          rows={text.split('\n', MAX_ROWS).length}
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          readOnly={busy}
          aria-invalid={!!errorId}
          aria-describedby={errorId}
          value={text}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </div>
  )
}
