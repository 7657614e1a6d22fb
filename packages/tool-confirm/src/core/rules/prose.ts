// The only arguments of a write that its rule leaves free: text for people to read.
import { isRecord, isText } from '../values.ts'
import type { Field, Fields, ReadCall } from './call-arguments.ts'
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

/** Whether an argument holds a value that is no prose, at any depth. */
function holdsPin(name: string, value: unknown): boolean {
  if (typeof value !== 'object' || !value) return !isProse(name, value)
  return Object.entries(value).some(([key, inner]) =>
    holdsPin(Array.isArray(value) ? name : key, inner),
  )
}

/** The names of the arguments that a write's rule pins, beside its prose. */
export function pinnedNames(fields: Fields): string[] {
  return Object.keys(fields).filter((name) => holdsPin(name, fields[name]))
}

/** The names of a write's prose, at any depth, if that may be free. */
export function freeProse({ toolName, found }: ReadCall): string[] {
  if (!traitsOf(toolName).writesProse) return []
  const prose = new Set(found.filter(({ name, value }) => isProse(name, value)))
  // A flag cannot say where the text goes.
  const isTarget = (field: Field): boolean =>
    !prose.has(field) && (typeof field.value === 'number' || isText(field.value))
  if (prose.size === 0 || !found.some(isTarget) || found.some(isForAMachine)) return []
  return goesByTitle(toolName, found) ? [] : [...new Set([...prose].map(({ name }) => name))]
}
