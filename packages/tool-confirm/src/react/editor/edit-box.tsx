'use client'
import type { KeyboardEvent, ReactElement } from 'react'
import { isProse } from '../../core/rules/is-prose.ts'
import { withEdges } from '../../core/words/clip.ts'
import { amountText, numberText, timeText } from '../../core/words/converted.ts'
import { type Field, isLongText } from '../../core/words/fields.ts'
import { optionsOf } from '../../core/words/options.ts'
import { kindOfText } from '../fields/text-kind.ts'
import { keepEnter, Textarea } from '../internal/textarea.tsx'
import { useLabels, useWording } from '../labels/use-labels.ts'
import type { Translate } from '../labels/labels.ts'
import { quotable } from '../text/call-text.ts'
import { startsRightToLeft } from '../text/word-order.tsx'
import { type EditNode, isNull } from './edit-tree.ts'
import { notationOf, RAW, spell } from './notation.ts'
import { type Path, valueSoFar } from './read-edit.ts'

/** A box shows a text whole up to this length. A longer one scrolls, which keeps typing quick. */
const MAX_GROWING = 2000
const SCROLLING_ROWS = 12
/** About what a phone's line holds. */
const ROW_LENGTH = 40

type Typed = { target: { value: string } }

/** What all the inputs of one edit share. */
export interface Form {
  /** With a node's path, this is the id of its element. */
  id: string
  busy: boolean
  /** The one error on show. */
  error?: { at: Path; text: string }
  /** Moves focus to a node, once it is drawn. */
  focus: (at: Path) => void
}

/** The props of the inputs for one value. */
export interface EditProps {
  form: Form
  /** The value as the call has it. What it now is, only `node` says. */
  field: Field
  node: EditNode
  at: Path
  /** Its accessible name, which says where in the call it is. */
  name: string
  onChange: (node: EditNode) => void
}

/** Enter in an input would submit a form around the card. */
function ignoreEnter(event: KeyboardEvent): void {
  keepEnter(event)
  if (event.key === 'Enter') event.preventDefault()
}

/** Enter after an address or a name would add a line break to it. Shift + Enter still does. */
function keepToOneLine(event: KeyboardEvent): void {
  if (event.shiftKey || event.nativeEvent.isComposing) keepEnter(event)
  else ignoreEnter(event)
}

/** What a select calls each of some values in JSON. A text that reads like another option is quoted. */
function optionTexts(options: string[], t: Translate): string[] {
  const values: unknown[] = options.map((json) => JSON.parse(json))
  const texts = values.map((value) => {
    if (typeof value === 'boolean') return t(value ? 'yes' : 'no')
    return value === null ? t('noValue') : quotable(withEdges(String(value as string)))
  })
  return texts.map((text, index) => {
    const hasTwin = texts.indexOf(text) !== texts.lastIndexOf(text)
    return hasTwin && typeof values[index] === 'string' ? `"${text}"` : text
  })
}

/** For a browser whose boxes do not grow with their text. */
function rowsFor(text: string): number {
  const rows = text.split('\n').map((line) => Math.ceil(line.length / ROW_LENGTH) || 1)
  return rows.reduce((sum, more) => sum + more)
}

/** The input for one value: a checkbox, a select, a box for a number, a date or a time, or text. */
export function EditBox(props: EditProps & { noteId?: string }): ReactElement {
  const { form, field, node, at, name, noteId, onChange } = props
  const t = useLabels()
  const { locale } = useWording()
  const { kind, text } = node
  const attributes = {
    id: form.id + at,
    'aria-label': name,
    'aria-invalid': form.error?.at === at && !!form.error.text,
    'aria-describedby': noteId,
  }
  const onType = ({ target }: Typed): void => onChange({ ...node, text: target.value })
  const typed = { ...attributes, value: text, onChange: onType }
  const placeholder = isNull(node) ? t('noValue') : undefined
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
        onChange={({ target }) => onChange({ ...node, text: String(target.checked) })}
      />
    )
  }
  if (kind === 'choice') {
    const offered = optionsOf(field.schema)?.map((option) => JSON.stringify(option)) ?? []
    const options = [...new Set([...offered, text])].filter(Boolean)
    const texts = optionTexts(options, t)
    return (
      <select {...typed} {...single} onKeyDown={keepEnter}>
        {!text && <option value="">…</option>}
        {options.map((json, index) => (
          <option key={json} value={json}>
            {texts[index]}
          </option>
        ))}
      </select>
    )
  }
  const line = { ...typed, ...single, dir: 'ltr', autoComplete: 'off', readOnly: form.busy }
  if (kind === 'date' || kind === 'time') {
    return (
      <div className="tc-row">
        <input {...line} type={kind === 'date' ? 'date' : 'datetime-local'} />
        <span className="tc-note">{placeholder ?? timeText(valueSoFar(node), locale)}</span>
      </div>
    )
  }
  if (kind === 'number') {
    const value = valueSoFar(node)
    const notation = notationOf(field.hint, locale)
    const { scale, mark } = node.notation ?? RAW
    // Another field may have changed the currency. The number stays, and the box follows it.
    const isStale =
      typeof value === 'number' && (scale !== notation.scale || mark !== notation.mark)
    const amount = amountText({ value, hint: field.hint }, locale)
    const inOwnUnit = notation.scale === 1 ? '' : ` (${numberText(value as number, locale)})`
    return (
      <div className="tc-row">
        {/* A browser's own number box drops a typed comma, which makes 12,50 into 1250. */}
        <input
          {...line}
          type="text"
          inputMode="decimal"
          placeholder={placeholder}
          value={isStale ? spell(value, notation) : text}
          onChange={({ target }) => onChange({ ...node, text: target.value, notation })}
        />
        <span className="tc-note">{amount && amount + inOwnUnit}</span>
      </div>
    )
  }
  const grows = text.length <= MAX_GROWING
  // By the call's own text, so that the face does not change while it is typed in.
  const textKind = kindOfText(field.key, typeof field.value === 'string' ? field.value : '')
  const isCode = kind === 'json' || textKind === 'program'
  const isExact = isCode || textKind === 'exact'
  const takesLines = isCode || isLongText(text) || isProse(field.key, 'some words')
  return (
    <Textarea
      {...typed}
      className={`${grows ? 'tc-grows' : ''} ${isExact ? 'tc-path' : ''}`}
      // With `auto`, a browser takes seconds over a long text.
      dir={!isExact && startsRightToLeft(text) ? 'rtl' : 'ltr'}
      rows={grows ? rowsFor(text) : SCROLLING_ROWS}
      placeholder={placeholder}
      onKeyDown={takesLines ? keepEnter : keepToOneLine}
      spellCheck={false}
      autoCapitalize="off"
      autoCorrect="off"
      readOnly={form.busy}
    />
  )
}
