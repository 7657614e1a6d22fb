// The only arguments of a write that its rule leaves free: text for people to read.
import type { ToolCall } from '../types.ts'
import { isRecord } from '../values.ts'
import { type Field, fieldsIn } from './call-arguments.ts'
import { ANY_TEXT } from './describe.ts'
import { isProse } from './is-prose.ts'
import { STATEMENT } from './read-pins.ts'
import { REMOVES } from './removes.ts'
import { traitsOf } from './tool-traits.ts'
import { CODE, COMMANDS, FILES, SELECTORS, suggests, URLS } from './vocabulary.ts'

/** JSON, XML, a script, or a command to a bot such as `/deploy prod`. */
const FOR_A_MACHINE = /^[ \t]*(\{|\[\s*[{["]|<\?|#!|[/!][a-z])|<script/im

const LINK = /:\/\/|\bwww\./i

/** Whether an argument suggests code, a command, a file or a URL. */
export function isForAMachine({ name, value }: Field): boolean {
  if (suggests(name, COMMANDS, CODE, FILES, URLS)) return true
  if (typeof value !== 'string') return false
  if (suggests(name, SELECTORS) && suggests(value, REMOVES)) return true
  return (
    LINK.test(value) || STATEMENT.test(value) || (isProse(name, value) && FOR_A_MACHINE.test(value))
  )
}

/** Whether a value can say where the text goes. A flag cannot. */
function isTarget({ name, value }: Field): boolean {
  return (
    typeof value === 'number' || (typeof value === 'string' && !!value && !isProse(name, value))
  )
}

/** Whether a title may say what is changed, as it does in a wiki, since no id does. */
function goesByTitle(toolName: string, fields: Field[]): boolean {
  const has = (meaning: RegExp): boolean => fields.some(({ name }) => suggests(name, meaning))
  return (
    suggests(toolName, /\b(update|append)\b/) &&
    has(/^title$/) &&
    !has(/\b(i?id|u?uid|gid|number|key|slug)$/)
  )
}

/** Arguments with `ANY_TEXT` in place of their prose. */
export function withoutProse(value: unknown, name = ''): unknown {
  if (Array.isArray(value)) return value.map((item) => withoutProse(item, name))
  if (!isRecord(value)) return isProse(name, value) ? ANY_TEXT : value
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, withoutProse(inner, key)]),
  )
}

/** A write's arguments with `ANY_TEXT` for their prose, and its names, if it has any that may be free. */
export function freeProse({
  toolName,
  args,
}: ToolCall): { pins: Record<string, unknown>; free: string[]; pinned: string[] } | undefined {
  if (!traitsOf(toolName).writesProse || !isRecord(args)) return undefined
  const fields = fieldsIn(args)
  const prose = fields.filter(({ name, value }) => isProse(name, value))
  if (prose.length === 0 || !fields.some(isTarget) || fields.some(isForAMachine)) return undefined
  if (goesByTitle(toolName, fields)) return undefined
  const hasPin = (name: string): boolean =>
    fieldsIn({ [name]: args[name] }).some(
      (field) =>
        (typeof field.value !== 'object' || !field.value) && !isProse(field.name, field.value),
    )
  return {
    pins: withoutProse(args) as Record<string, unknown>,
    free: [...new Set(prose.map(({ name }) => name))],
    pinned: Object.keys(args).filter(hasPin),
  }
}
