import { defaultLabels } from './default-labels.ts'

/** Text with `{name}` placeholders, or a function for text that depends on a count. */
export type Label = string | ((count: number) => string)

/** The name of a label. */
export type LabelName = keyof typeof defaultLabels

/** Replacements for any text of the kit, that of `/cards`, `/query` and the hooks included. */
export type Labels = { [Name in LabelName]?: Label }

/** Gives a label's text, from its count or its placeholders' values. */
export type Translate = (name: LabelName, values?: number | Record<string, string>) => string

function defaultText(name: LabelName, count: number): string {
  // Some names are made from a request, and a wrong value there must not take the buttons away.
  const text: string = defaultLabels[name] ?? name
  return text.replace('(s)', count === 1 ? '' : 's')
}

/** Looks labels up in a host's replacements, then in the defaults. */
export function createTranslate(labels: Labels = {}): Translate {
  return (name, values = 0) => {
    const isCount = typeof values === 'number'
    const count = isCount ? values : 0
    const label = labels[name] ?? defaultText(name, count)
    if (typeof label === 'function') return label(count)
    const known: Record<string, string> = isCount ? { count: count.toLocaleString() } : values
    return label.replace(/{(\w+)}/g, (placeholder, key: string) => known[key] ?? placeholder)
  }
}
