import type { ReasonCode } from '../../core/reasons.ts'
import type { cardLabels } from './card-labels.ts'
import { defaultLabels } from './default-labels.ts'
import type { editLabels } from './edit-labels.ts'
import type { pickerLabels } from './picker-labels.ts'
import type { queryLabels } from './query-labels.ts'

/** Text with `{name}` placeholders, or a function for text that depends on a count. */
export type Label = string | ((count: number) => string)

/** The name of a label of the main entry. */
export type LabelName = keyof typeof defaultLabels

/** Replacements for any text of the kit, that of `/cards`, `/query` and the hooks included. */
export type Labels = {
  [
    Name in
      | LabelName
      | keyof typeof cardLabels
      | keyof typeof editLabels
      | keyof typeof pickerLabels
      | keyof typeof queryLabels
  ]?: Label
} & { [Code in ReasonCode]?: string }

/** Gives a label's text, from its count or its placeholders' values. */
export type Translate<Extra extends string = never> = (
  name: LabelName | Extra,
  values?: number | Record<string, string>,
) => string

/** How a host wants the kit to speak. */
export interface Wording {
  labels?: Labels
  /** Formats counts and times. Left out, the browser's does. */
  locale?: string
}

/** Looks labels up in a host's replacements, then in the defaults, which `extra` adds to. */
export function createTranslate<Extra extends string = never>(
  { labels, locale }: Wording,
  extra?: Record<Extra, string>,
): Translate<Extra> {
  function defaultText(name: LabelName | Extra, count: number): string {
    // Some names are made from a request, and a wrong value there must not take the buttons away.
    const text = extra?.[name as Extra] ?? defaultLabels[name as LabelName] ?? name
    return text.replace('(s)', count === 1 ? '' : 's')
  }

  return (name, values = 0) => {
    const isCount = typeof values === 'number'
    const count = isCount ? values : 0
    const label = labels?.[name as LabelName] ?? defaultText(name, count)
    const text = typeof label === 'function' ? label(count) : label
    return text.replace(/{(\w+)}/g, (placeholder, key: string) => {
      if (!isCount) return values[key] ?? placeholder
      return key === 'count' ? count.toLocaleString(locale) : placeholder
    })
  }
}
