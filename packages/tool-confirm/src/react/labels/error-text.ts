import { isRecord, messageOf } from '../../core/values.ts'
import { defaultLabels } from './default-labels.ts'
import type { LabelName, Translate } from './labels.ts'

/** An error's message, in the person's language if the kit knows its `code`. */
export function errorText(error: string, code: unknown, t: Translate): string {
  const name = `error_${String(code)}`
  return name in defaultLabels ? t(name as LabelName, { error }) : error
}

/** The same, for anything thrown. */
export function thrownText(thrown: unknown, t: Translate): string {
  return errorText(messageOf(thrown), isRecord(thrown) && thrown.code, t)
}
