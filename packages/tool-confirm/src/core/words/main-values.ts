import { isProse } from '../rules/is-prose.ts'
import { oneLine } from './clip.ts'
import { amountText, numberText, timeText } from './converted.ts'
import type { Field } from './fields.ts'

const MAX_VALUES = 3
const MAX_LENGTH = 80

function shortText(field: Field, locale?: string): string {
  const { label, value } = field
  if (Array.isArray(value)) {
    const first = oneLine(value[0], MAX_LENGTH)
    return first && value.length > 1 ? `${first} +${value.length - 1}` : first
  }
  // A bare number says nothing.
  if (typeof value === 'number')
    return amountText(field, locale) ?? `${label} ${numberText(value, locale)}`
  return timeText(value, locale) ?? oneLine(value, MAX_LENGTH)
}

/** What tells a decided call from its neighbours: its first values, up to one of prose, and any money. */
export function mainValues(fields: Field[], locale?: string): string {
  const texts: string[] = []
  let isFull = false
  for (const field of fields) {
    const text = (!isFull || field.hint.currency) && shortText(field, locale)
    if (text) texts.push(text)
    isFull ||= texts.length === MAX_VALUES || isProse(field.key, field.value)
  }
  return texts.join(' · ')
}
