'use client'
import type { ReactElement } from 'react'
import { withEdges } from '../../core/words/clip.ts'
import { amountText, numberText, timeText } from '../../core/words/converted.ts'
import { type Field, isLongText } from '../../core/words/fields.ts'
import { useLabels, useWording } from '../labels/use-labels.ts'
import { textOf } from '../text/call-text.ts'
import { Copyable } from '../text/copyable.tsx'
import { startsRightToLeft } from '../text/word-order.tsx'
import { kindOfText } from './text-kind.ts'

/** A text shows whole up to this length. */
const WHOLE = 2000

function Text({ name, text }: { name: string; text: string }): ReactElement {
  const kind = kindOfText(name, text)
  const isProgram = kind === 'program'
  const isBlock = isLongText(text) || (isProgram && text.includes(' '))
  const face = isProgram || kind === 'exact' ? 'tc-path' : 'tc-prose'
  return (
    <Copyable
      text={isBlock && text.trim() ? text : withEdges(text)}
      // A message in Hebrew or Arabic would be unreadable with its words from left to right.
      prose={kind === 'prose' || (kind === 'words' && !!name && startsRightToLeft(text))}
      className={isBlock ? `${face} tc-block` : face}
      wholeUpTo={isProgram ? undefined : WHOLE}
    />
  )
}

/** A value that holds no others. The kit's own words look unlike any text of the call. */
export function Scalar({ field }: { field: Field }): ReactElement {
  const t = useLabels()
  const { locale } = useWording()
  const { key, value } = field
  if (typeof value === 'boolean') return <i>{t(value ? 'yes' : 'no')}</i>
  if (typeof value === 'object' || value === '' || value === undefined) {
    return <i className="tc-empty">{t(value == null ? 'noValue' : 'emptyValue')}</i>
  }
  const text = textOf(value)
  const time = timeText(value, locale)
  if (time) {
    // A server draws it in its own zone, which it names.
    return (
      <time dateTime={text} title={text} translate="no" suppressHydrationWarning>
        {time}
      </time>
    )
  }
  if (typeof value === 'string') return <Text name={key} text={text} />
  const raw = numberText(value as number, locale)
  const amount = amountText(field, locale)
  return (
    <span translate="no">
      {amount && <bdi className="tc-title">{amount}</bdi>}
      {amount && ' '}
      {!amount?.startsWith(`${raw} `) && (
        <bdi dir="ltr" className={amount && 'tc-note tc-unconverted'} suppressHydrationWarning>
          {raw}
        </bdi>
      )}
    </span>
  )
}
