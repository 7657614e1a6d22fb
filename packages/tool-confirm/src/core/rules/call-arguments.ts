import type { ToolCall } from '../types.ts'
import { isRecord, stableJson } from '../values.ts'
import type { ShellLine } from './shell/line-parts.ts'
import { quote } from './shell/words.ts'
import { Unsure } from './unsure.ts'
import { suggests, WINDOWS_SHELL } from './vocabulary.ts'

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

/** A call's arguments. Some protocols carry them as JSON text, which is parsed, or throws. */
export function argumentsOf({ args }: ToolCall): unknown {
  return typeof args === 'string' ? JSON.parse(args) : args
}

/** Whether any of these arguments is there. */
export function hasAny(fields: Fields, names: string[]): boolean {
  return names.some((name) => name in fields)
}

/** The name of every argument, at any depth. */
export function namesIn(value: unknown, names = new Set<string>()): Set<string> {
  if (isRecord(value)) for (const name of Object.keys(value)) names.add(name)
  if (typeof value === 'object' && value)
    for (const inner of Object.values(value)) namesIn(inner, names)
  return names
}

/** Whether a call's `command` is a verb of a file editor, and not a line for a shell. */
export function isEditorCall(toolName: string, fields: Fields): boolean {
  const hasVerb = EDITOR_VERBS.includes(fields.command) && !('cmd' in fields)
  return hasVerb && hasAny(fields, PATH_NAMES) && suggests(toolName, /\bedit/)
}

/** The value under any of these names. If two disagree, nobody knows which one the tool reads. */
function agreedValue(fields: Fields, names: string[]): unknown {
  const [first, ...others] = names.map((name) => fields[name]).filter((value) => value != null)
  if (others.some((other) => stableJson(other) !== stableJson(first))) throw new Unsure('conflict')
  return first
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
  const rest = isWordList(fields.args) ? fields.args.map(quote) : []
  const shell = typeof fields.shell === 'string' ? fields.shell : ''
  return {
    line: checkedText([start, ...rest].join(' ')),
    isWindows: suggests(toolName, WINDOWS_SHELL) || suggests(shell, WINDOWS_SHELL),
  }
}
