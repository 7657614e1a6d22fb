import { isRecord, isText } from '../../core/values.ts'

/** An object of a protocol, whose fields are yet to be checked. */
export type Fields = Record<string, unknown>

/** A value's fields, or none if it is not an object. */
export function recordOf(value: unknown): Fields {
  return isRecord(value) ? value : {}
}

/** An object without the fields that are `null` or left out. */
export function givenIn(fields: object): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value != null))
}

/** A value's items, or none if it is not an array. */
export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : []
}

/** The first of these values that is text. */
export function firstText(...values: unknown[]): string | undefined {
  return values.find(isText)
}

/** Those of these values that are text, a line for each, without repeats. */
export function lines(...values: unknown[]): string | undefined {
  return [...new Set(values.filter(isText))].join('\n') || undefined
}

/** The fields that are given, apart from those named. Nothing is returned if none is left. */
export function fieldsBut(value: unknown, known?: RegExp): Fields | undefined {
  const rest = Object.entries(givenIn(recordOf(value))).filter(([name]) => !known?.test(name))
  return rest.length > 0 ? Object.fromEntries(rest) : undefined
}
