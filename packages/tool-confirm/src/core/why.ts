import type { ReasonCode } from './reasons.ts'
import { isRecord, withoutNulls } from './values.ts'

/** A reason of the kit's own, for a page to word. It travels beside the English text. */
export interface Why {
  /** A `ReasonCode`, unless it comes from a later release. */
  code: string
  /** By placeholder. A `detail` with no placeholder is the host's own words, and follows. */
  values?: Record<string, string>
}

/** A reason, with its code checked by the compiler. */
export function because(code: ReasonCode, values?: Why['values']): Why {
  return values ? { code, values } : { code }
}

/** A reason in English, or in another wording of its code. */
export function wordWhy({ code, values = {} }: Why, wording = code): string {
  const text = wording.replace(
    /{(\w+)}/g,
    (placeholder, name: string) => values[name] ?? placeholder,
  )
  if (values.detail && !code.includes('{detail}')) return `${text} ${values.detail}`
  return text.replace(/\s?:$/, '.').replace(/：$/, '。')
}

/** The `why` of an error, a reply or a frame, if it has one that is well formed. */
export function whyOf(holder: unknown): Why | undefined {
  const why = isRecord(holder) ? holder.why : undefined
  if (!isRecord(why) || typeof why.code !== 'string') return undefined
  if (!isRecord(why.values)) return { code: why.code }
  const texts = Object.entries(withoutNulls(why.values)).map(([name, value]) => [
    name,
    String(value),
  ])
  return { code: why.code, values: Object.fromEntries(texts) }
}

/** An error whose message a page can word. */
export function errorBecause(code: ReasonCode, values?: Why['values']): Error & { why: Why } {
  const why = because(code, values)
  return Object.assign(new Error(wordWhy(why)), { why })
}
