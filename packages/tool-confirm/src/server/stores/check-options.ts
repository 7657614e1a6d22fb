import { isRecord } from '../../core/values.ts'
import { findUnknown } from '../schemas.ts'

/** Throws on an option that a store does not know, and on a `retentionMs` that is of no use. */
export function checkOptions(store: string, options: unknown, known: string[]): void {
  if (!isRecord(options)) throw new TypeError(`${store} needs an object of options.`)
  const unknown = findUnknown(options, [...new Set([...known, 'retentionMs'])])
  if (unknown) throw new TypeError(`${store}: ${unknown}.`)
  const { retentionMs = 1 } = options
  if (!Number.isSafeInteger(retentionMs) || Number(retentionMs) <= 0) {
    throw new TypeError('retentionMs must be a positive whole number of milliseconds.')
  }
}
