// A number is typed as its card shows it: in dollars where the call counts cents.
import { amountText, numberText } from '../../core/words/converted.ts'
import type { FieldHint } from '../../core/words/fields.ts'

/** How a box spells a number. */
export interface Notation {
  /** How many of the number's own units make one in the box. */
  scale: number
  /** The decimal mark. */
  mark: string
}

/** That of JSON, in which a number stays until it is typed in. */
export const RAW: Notation = { scale: 1, mark: '.' }

const NUMBER = /^[-+]?(\d+|\d*[.,]\d+)(e[-+]?\d+)?$/i
/** `1,500` and `1.500` are each over a thousand to some, and under two to others. */
const THOUSANDS = /^[-+]?[1-9]\d{0,2}([.,])(\d{3})$/

/** A number keeps this many digits through any arithmetic. */
export const EXACT_DIGITS = 15

/** How many of a number's own units make one that the card shows. */
export function scaleOf(hint: FieldHint): number {
  return amountText({ value: 1, hint }) ? (hint.divideBy ?? 1) : 1
}

/** A number that was scaled, without the error by which 19.99 × 100 is not quite 1999. */
export function tidy(scaled: number, scale: number): number {
  return scale === 1 ? scaled : Number(scaled.toPrecision(EXACT_DIGITS))
}

/** The notation for a field and a viewer. */
export function notationOf(hint: FieldHint, locale?: string): Notation {
  return { scale: scaleOf(hint), mark: numberText(0.5, locale)[1]! }
}

/** A number as a box spells it. */
export function spell(value: number, { scale, mark }: Notation): string {
  const digits = { minimumFractionDigits: scale === 100 ? 2 : 0, maximumFractionDigits: 20 }
  const text =
    scale === 1 ? value : (value / scale).toLocaleString('en', { ...digits, useGrouping: false })
  return String(text).replace('.', mark)
}

/** A typed number with a decimal point, unless it is none or may hold a thousands mark. */
export function digitsOf(typed: string, { mark }: Notation): string | undefined {
  const text = typed.normalize('NFKC').trim()
  const [, used = mark, decimals] = THOUSANDS.exec(text) ?? []
  const isClear = used === mark && decimals !== '000'
  return isClear && NUMBER.test(text) ? text.replace(',', '.') : undefined
}
