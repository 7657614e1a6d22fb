'use client'
import type { KeyboardEvent, ReactElement } from 'react'
import { amountText, timeText } from '../../core/words/converted.ts'
import type { Field } from '../../core/words/fields.ts'
import { kindOfText } from '../fields/text-kind.ts'
import { keepEnter, Textarea } from '../internal/textarea.tsx'
import { useLabels, useWording } from '../labels/use-labels.ts'
import { quotable, textOf } from '../text/call-text.ts'
import { startsRightToLeft } from '../text/word-order.tsx'
import { type EditNode, optionsOf } from './edit-tree.ts'
import { valueSoFar } from './read-edit.ts'

/** A box shows a text whole up to this length. A longer one scrolls, which keeps typing quick. */
const MAX_GROWING = 2000
const SCROLLING_ROWS = 12
/** About what a phone's line holds. */
const ROW_LENGTH = 40
const INPUT_TYPES = { number: 'text', date: 'date', time: 'datetime-local' }

interface EditBoxProps {
  field: Field
  node: EditNode
  /** Its id and its accessible name, description and state. */
  attributes: {
    id: string
    'aria-label': string
    'aria-invalid': boolean
    'aria-describedby'?: string
  }
  busy: boolean
  onChange: (text: string) => void
}

/** Enter in an input would submit a form around the card. */
export function ignoreEnter(event: KeyboardEvent): void {
  keepEnter(event)
  if (event.key === 'Enter') event.preventDefault()
}

/** For a browser whose boxes do not grow with their text. */
function rowsFor(text: string): number {
  return text
    .split('\n')
    .reduce((rows, line) => rows + (Math.ceil(line.length / ROW_LENGTH) || 1), 0)
}

/** The input for one value: a checkbox, a select, a box for a number, a date or a time, or text. */
export function EditBox({ field, node, attributes, busy, onChange }: EditBoxProps): ReactElement {
  const t = useLabels()
  const { locale } = useWording()
  const { kind, text } = node
  const typed = {
    ...attributes,
    value: text,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  }
  // An empty `form` keeps a half-typed date from blocking a form around the card.
  const single = { form: '', className: 'tc-input', onKeyDown: ignoreEnter }

  if (kind === 'flag') {
    return (
      <input
        {...attributes}
        {...single}
        type="checkbox"
        className="tc-check"
        checked={text === 'true'}
        onChange={({ target }) => onChange(String(target.checked))}
      />
    )
  }
  if (kind === 'choice') {
    const offered = optionsOf(field.schema).map((option) => JSON.stringify(option))
    return (
      <select {...typed} {...single} onKeyDown={keepEnter}>
        {[...new Set([...offered, text])].map((json) => (
          <option key={json} value={json}>
            {json === 'null' ? t('noValue') : json && quotable(textOf(JSON.parse(json)))}
          </option>
        ))}
      </select>
    )
  }
  if (kind === 'number' || kind === 'date' || kind === 'time') {
    const value = valueSoFar(node)
    return (
      <div className="tc-row">
        {/* A browser's own number box drops a typed comma, which makes 12,50 into 1250. */}
        <input
          {...typed}
          {...single}
          type={INPUT_TYPES[kind]}
          inputMode={kind === 'number' ? 'decimal' : undefined}
          dir="ltr"
          autoComplete="off"
          readOnly={busy}
        />
        <span className="tc-note">
          {timeText(value, locale) ?? amountText({ value, hint: field.hint }, locale)}
        </span>
      </div>
    )
  }
  const grows = text.length <= MAX_GROWING
  // By the call's own text, so that the face does not change while it is typed in.
  const textKind = kindOfText(field.key, typeof field.value === 'string' ? field.value : '')
  const isExact = kind === 'json' || textKind === 'program' || textKind === 'exact'
  return (
    <Textarea
      {...typed}
      className={`${grows ? 'tc-grows' : ''} ${isExact ? 'tc-path' : ''}`}
      // With `auto`, a browser takes seconds over a long text.
      dir={!isExact && startsRightToLeft(text) ? 'rtl' : 'ltr'}
      rows={grows ? rowsFor(text) : SCROLLING_ROWS}
      spellCheck={false}
      autoCapitalize="off"
      autoCorrect="off"
      readOnly={busy}
    />
  )
}
