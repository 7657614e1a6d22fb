import { isRecord, isText } from '../../core/values.ts'

/** A value's fields, or none if it is not an object. */
export function recordOf(value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : {}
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
