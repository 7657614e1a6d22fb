import type { Field } from './fields.ts'

/** Years such as 0001 and 9999 stand for "never", and are left as they are. */
const ZONED_TIME = /^([12]\d{3}-\d\d-(\d\d))T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/

/** The moment that a text names, if it has a date, a time and a zone. */
export function momentOf(value: unknown): Date | undefined {
  const [text, date, day] = (typeof value === 'string' && ZONED_TIME.exec(value)) || []
  // JavaScript would turn 30 February into a day of March.
  if (!text || new Date(date!).getUTCDate() !== Number(day)) return undefined
  return Number.isNaN(Date.parse(text)) ? undefined : new Date(text)
}

/** A locale's own blanks and direction marks would be marked as hidden characters. */
function withPlainBlanks(text: string): string {
  return text.replace(/\s/g, ' ').replace(/\p{Cf}/gu, '')
}

/** A number with the viewer's decimal mark, since `1.125` is over a thousand to a German. */
export function numberText(value: number | bigint, locale?: string): string {
  return String(value).replace('.', (point) =>
    /,/.test((0.5).toLocaleString(locale)) ? ',' : point,
  )
}

/** A time with a zone, in the viewer's locale and zone, which it names. */
export function timeText(value: unknown, locale?: string): string | undefined {
  const moment = momentOf(value)
  const text = moment?.toLocaleString(locale, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    second: moment.getSeconds() ? '2-digit' : undefined,
    timeZoneName: 'short',
  })
  return text && withPlainBlanks(text)
}

/** A number as money or with its unit, where the host says what it is. Nothing is rounded away. */
export function amountText(
  { value, hint }: Pick<Field, 'value' | 'hint'>,
  locale?: string,
): string | undefined {
  const { currency, unit, divideBy = 1 } = hint
  if (typeof value !== 'number' || !(currency || unit) || !(divideBy > 0)) return undefined
  try {
    const style = currency ? 'currency' : 'decimal'
    const text = (value / divideBy).toLocaleString(locale, {
      style,
      currency,
      maximumFractionDigits: 20,
    })
    return withPlainBlanks(unit ? `${text} ${unit}` : text)
  } catch {
    // The currency often comes from the call itself, and so may be none.
    return undefined
  }
}
