import type { DeclaredCall, ToolCall } from '../types.ts'
import { isRecord, isText, stableJson } from '../values.ts'
import type { ShellLine } from './shell/line-parts.ts'
import { quote } from './shell/words.ts'
import { attempt, Unsure } from './unsure.ts'
import { suggests, WINDOWS_SHELL, WORKING_FOLDER } from './vocabulary.ts'

/** The named arguments of a call. */
export type Fields = Record<string, unknown>

/** A longer command, path, URL or set of arguments is never remembered. */
export const MAX_TEXT = 65_536

/** The names under which agents pass a command. */
export const COMMAND_NAMES = ['command', 'cmd']

/** The names under which agents pass a file. */
export const PATH_NAMES = ['path', 'file_path', 'filePath', 'notebook_path', 'target_file']

const EDITOR_VERBS: unknown[] = ['view', 'create', 'write', 'str_replace', 'insert', 'undo_edit']
const BASH = /^((\/usr)?\/bin\/)?(ba|z)?sh$/

const MAY_BE_ROUNDED = /\d[\d.]{15}|\de[+-]?\d\d/i
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.e+-]*/gi

/** Parsing would make one value of several such numbers, so they are compared as text. */
function keepDigits(token: string): string {
  if (token.startsWith('"') || !MAY_BE_ROUNDED.test(token)) return token
  const isExact = Math.abs(+token) <= Number.MAX_SAFE_INTEGER && String(+token) === token
  return isExact ? token : `"${token}"`
}

/** A call's arguments. Some protocols carry them as JSON text, which is parsed, or throws. */
export function argumentsOf({ args }: Pick<ToolCall, 'args'>): unknown {
  if (typeof args !== 'string') return args
  return JSON.parse(MAY_BE_ROUNDED.test(args) ? args.replace(STRING_OR_NUMBER, keepDigits) : args)
}

/** A call's arguments, if they can be read and have names. */
export function namedArguments(call: Pick<ToolCall, 'args'>): Fields | undefined {
  const args = attempt(() => argumentsOf(call))
  return isRecord(args) ? args : undefined
}

/** Whether any of these arguments is there. */
export function hasAny(fields: Fields, names: string[]): boolean {
  return names.some((name) => name in fields)
}

/** The arguments whose names pass a test. */
export function pickBy(fields: Fields, isKept: (name: string) => boolean): Fields {
  const kept: Fields = {}
  for (const name of Object.keys(fields)) {
    if (!isKept(name)) continue
    // Assigning is much faster than `Object.fromEntries`, but would lose this one argument.
    if (name === '__proto__')
      Object.defineProperty(kept, name, { value: fields[name], enumerable: true })
    else kept[name] = fields[name]
  }
  return kept
}

/** An argument at any depth. An item of a list has the name of its list. */
export interface Field {
  name: string
  value: unknown
  isNested: boolean
}

/** A call whose arguments are parsed, and listed once for all that looks through them. */
export interface ReadCall extends DeclaredCall {
  /** Empty if they have no names. */
  fields: Fields
  /** Each of them at any depth. */
  found: Field[]
}

function collect(outer: unknown, outerName: string, isNested: boolean, found: Field[]): Field[] {
  if (typeof outer !== 'object' || !outer) return found
  for (const key of Object.keys(outer)) {
    const value = (outer as Fields)[key]
    const name = Array.isArray(outer) ? outerName : key
    found.push({ name, value, isNested })
    collect(value, name, true, found)
  }
  return found
}

/** Every argument at any depth: each object and list, and then what it holds. */
export function fieldsIn(args: unknown): Field[] {
  return collect(args, '', false, [])
}

/** Whether a call's `command` is a verb of a file editor, and not a line for a shell. */
export function isEditorCall(toolName: string, fields: Fields): boolean {
  const hasVerb = EDITOR_VERBS.includes(fields.command) && !('cmd' in fields)
  return hasVerb && hasAny(fields, PATH_NAMES) && suggests(toolName, /\bedit/)
}

/** The value under any of these names. If two disagree, nobody knows which one the tool reads. */
function agreedValue(fields: Fields, names: string[]): unknown {
  let agreed: unknown
  for (const name of names) {
    const value = fields[name]
    if (value == null) continue
    if (agreed != null && stableJson(value) !== stableJson(agreed)) throw new Unsure('conflict')
    agreed ??= value
  }
  return agreed
}

function checkedText(value: unknown): string {
  if (typeof value !== 'string' || !value) throw new Unsure('unreadable')
  if (value.length > MAX_TEXT) throw new Unsure('too-long')
  if (/[^\P{C}\t\n]/u.test(value)) throw new Unsure('control-character')
  return value
}

/** The text under any of these names. Throws `Unsure`. */
export function textOf(fields: Fields, names: string[]): string {
  return checkedText(agreedValue(fields, names))
}

/** Whether a value is an argument array. */
export function isWordList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((word) => typeof word === 'string')
}

function lineOfWords(words: string[]): string | undefined {
  const [program = '', flag = '', script] = words
  const runsScript = words.length === 3 && BASH.test(program) && /^-l?c$/.test(flag)
  return runsScript ? script : words.map(quote).join(' ')
}

/** A call's command as one shell line, whether it came as text or as words. Throws `Unsure`. */
export function shellLineOf(toolName: string, fields: Fields): ShellLine {
  const command = agreedValue(fields, COMMAND_NAMES)
  const start = checkedText(isWordList(command) ? lineOfWords(command) : command)
  // Tools that spawn a program take the rest of its words in `args`.
  const line = isWordList(fields.args) && [start, ...fields.args.map(quote)].join(' ')
  const { shell } = fields
  const cwd = Object.keys(fields).find((name) => suggests(name, WORKING_FOLDER))
  return {
    cwd: cwd && typeof fields[cwd] === 'string' ? fields[cwd] : '.',
    line: line ? checkedText(line) : start,
    isWindows:
      suggests(toolName, WINDOWS_SHELL) || (isText(shell) && suggests(shell, WINDOWS_SHELL)),
  }
}
