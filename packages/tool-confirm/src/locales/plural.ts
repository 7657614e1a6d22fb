import type { Label } from '../react/labels/labels.ts'

/** A label with a singular and a plural, chosen by the rules of its own language. */
export function plural(language: string, one: string, other: string): Label {
  let rules: Intl.PluralRules | undefined
  return (count) => {
    rules ??= new Intl.PluralRules(language)
    return rules.select(count) === 'one' ? one : other
  }
}
