import { wordsOf } from './names.ts'

/** Whether an argument says what a number counts, as `currency` and `weightUnit` do. */
export function namesUnit(name: string): boolean {
  return /currenc|\b(ccy|units?)( code)?$/.test(wordsOf(name))
}
