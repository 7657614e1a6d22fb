import { isRecord, messageOf } from '../../core/values.ts'
import { defaultLabels } from './default-labels.ts'
import type { LabelName, Translate } from './labels.ts'

/** An error's message, in the person's language if the kit knows its `code` or its words. */
export function errorText(error: string, code: unknown, t: Translate): string {
  const name = `error_${String(code)}`
  return name in defaultLabels ? t(name as LabelName, { error }) : t.received(error)
}

/** The same, for anything thrown. */
export function thrownText(thrown: unknown, t: Translate): string {
  const { name, code } = isRecord(thrown) ? thrown : {}
  const isFromStorage = name === 'QuotaExceededError' || name === 'SecurityError'
  return errorText(messageOf(thrown), isFromStorage ? 'storage' : code, t)
}
