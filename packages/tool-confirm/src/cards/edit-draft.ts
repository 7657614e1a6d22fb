import { isRecord, messageOf } from '../core/values.ts'
import { escapeHidden, hasHidden } from '../react/text/hidden-characters.tsx'

/** More arguments than this are edited as JSON. */
const MAX_FIELDS = 24
/** Starts a stored draft of fields. Any other draft is the text of the JSON box. */
const FIELDS_MARK = 'fields:'

/** One argument in the editor. */
export interface Field {
  name: string
  /** How `text` is read. Text with hidden characters is JSON, in which they can be seen. */
  kind: 'text' | 'crlf-text' | 'flag' | 'json'
  text: string
}

/** An edit: a field for each argument, or all of them as one JSON text. */
export type EditDraft = Field[] | string

/** Why an edit cannot be sent: a label, its values, and the field at fault. */
export interface EditProblem {
  label: 'invalidJson' | 'numberTooLong'
  values: Record<string, string>
  field?: string
}

/** What an edit comes to. */
export type EditResult = { value: unknown; problem?: undefined } | { problem: EditProblem }

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.e+-]*/gi

/** A value as JSON in which every character can be seen. */
export function jsonOf(value: unknown): string {
  return escapeHidden(JSON.stringify(value, null, 2))
}

function fieldOf(name: string, value: unknown): Field {
  if (typeof value === 'boolean') return { name, kind: 'flag', text: String(value) }
  if (typeof value === 'string' && !hasHidden(value)) {
    // A text box knows only one line ending.
    if (!value.includes('\r')) return { name, kind: 'text', text: value }
    const text = value.replaceAll('\r\n', '\n')
    if (text.replaceAll('\n', '\r\n') === value) return { name, kind: 'crlf-text', text }
  }
  return { name, kind: 'json', text: jsonOf(value) }
}

/** A field for each argument, if they are named and few. */
export function fieldsFor(args: unknown): Field[] | undefined {
  const named = isRecord(args)
    ? Object.entries(args).filter(([, value]) => value !== undefined)
    : []
  if (named.length === 0 || named.length > MAX_FIELDS) return undefined
  return named.map(([name, value]) => fieldOf(name, value))
}

function isRounded(token: string): boolean {
  return /^-?\d{16,}$/.test(token) && String(Number(token)) !== token
}

function readJson(text: string, field?: string): EditResult {
  try {
    const value: unknown = JSON.parse(text.trim())
    const number = text.match(STRING_OR_NUMBER)?.find(isRounded)
    return number ? { problem: { label: 'numberTooLong', values: { number }, field } } : { value }
  } catch (error) {
    return { problem: { label: 'invalidJson', values: { error: messageOf(error) }, field } }
  }
}

function readField({ name, kind, text }: Field): EditResult {
  if (kind === 'text') return { value: text }
  return kind === 'crlf-text' ? { value: text.replace(/\r?\n/g, '\r\n') } : readJson(text, name)
}

/** The arguments that an edit stands for. */
export function readEdit(draft: EditDraft): EditResult {
  if (typeof draft === 'string') return readJson(draft)
  const entries: [string, unknown][] = []
  for (const field of draft) {
    const result = readField(field)
    if (result.problem) return result
    entries.push([field.name, result.value])
  }
  return { value: Object.fromEntries(entries) }
}

/** An edit as the store's `editText`. */
export function storeDraft(draft: EditDraft): string {
  return typeof draft === 'string' ? draft : FIELDS_MARK + JSON.stringify(draft)
}

/** The edit that an `editText` holds. */
export function loadDraft(text: string): EditDraft {
  try {
    return text.startsWith(`${FIELDS_MARK}[{"name":`)
      ? (JSON.parse(text.slice(FIELDS_MARK.length)) as Field[])
      : text
  } catch {
    return text
  }
}
