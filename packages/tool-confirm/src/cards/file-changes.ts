import { isRecord, isText } from '../core/values.ts'

type Args = Record<string, unknown>

/** One change to a file, as any agent words it. */
export interface FileChange {
  path?: string
  movesTo?: string
  /** What it does to the whole file. */
  effect?: 'overwrites' | 'deletesFile'
  /** Two texts to compare, or a diff that is already written. */
  body?: { before: string; after: string } | { patch: string }
  /** The arguments that none of the above shows. */
  rest: Args
}

/** What a call's arguments do to files, and those of them that say something else. */
export interface FileChanges {
  changes: FileChange[]
  rest: Args
}

const PATHS = ['path', 'file_path', 'filePath']
const OLD_TEXTS = ['old_string', 'oldString', 'old_str', 'oldText', 'old_text']
const NEW_TEXTS = ['new_string', 'newString', 'new_str', 'newText', 'new_text']
const CONTENTS = ['content', 'file_text']
const PATCHES = ['patch', 'diff', 'input', 'patchText']

const IS_PATCH = /^(?:\*\*\* Begin Patch|@@ -\d)/m
const BEFORE_FILE = /\n(?=\*\*\* (?:Add|Update|Delete) File: |diff --git )/

/** Takes the first text argument with one of these names out of `rest`. */
function take(rest: Args, names: string[]): string | undefined {
  const name = names.find((known) => typeof rest[known] === 'string')
  if (name === undefined) return undefined
  const text = rest[name] as string
  delete rest[name]
  return text
}

/** `{ old_string, new_string }` in any spelling, or the whole new text of a file. */
function readReplacement(args: Args, writes: boolean): FileChange | undefined {
  const rest = { ...args }
  const path = take(rest, PATHS)
  const before = take(rest, OLD_TEXTS)
  const oldTextIsUnknown = rest.oldText === null
  if (before === undefined && !writes && !oldTextIsUnknown) return undefined
  const takesNewText = before !== undefined || oldTextIsUnknown
  const after = take(rest, takesNewText ? [...NEW_TEXTS, ...CONTENTS] : CONTENTS)
  if (after === undefined) return undefined
  if (oldTextIsUnknown) delete rest.oldText
  const mayAppend = 'append' in rest || 'mode' in rest
  const effect = before === undefined && !mayAppend ? 'overwrites' : undefined
  return { path, effect, body: { before: before ?? '', after }, rest }
}

/** Codex's `{ path, kind, diff }`, whose `diff` is the bare content of an added or deleted file. */
function readCodexChange({ kind, diff, ...rest }: Args): FileChange | undefined {
  if (!isRecord(kind) || typeof diff !== 'string') return undefined
  const { type, move_path: movesTo, ...unknown } = kind
  if (Object.keys(unknown).length > 0) return undefined
  if (movesTo != null && typeof movesTo !== 'string') return undefined
  const file = { path: take(rest, PATHS), movesTo: movesTo ?? undefined, rest }
  if (type === 'add') return { ...file, effect: 'overwrites', body: { before: '', after: diff } }
  if (type === 'delete')
    return { ...file, effect: 'deletesFile', body: { before: diff, after: '' } }
  return type === 'update' ? { ...file, body: { patch: diff } } : undefined
}

const OPERATIONS = new Map<unknown, FileChange['effect']>([
  ['create_file', 'overwrites'],
  ['update_file', undefined],
  ['delete_file', 'deletesFile'],
])

/** An operation of the OpenAI Agents SDK's `apply_patch`. */
function readOperation({ type, ...rest }: Args): FileChange | undefined {
  if (!OPERATIONS.has(type)) return undefined
  const path = take(rest, PATHS)
  const patch = take(rest, ['diff'])
  const movesTo = take(rest, ['moveTo'])
  return { path, movesTo, effect: OPERATIONS.get(type), body: patch ? { patch } : undefined, rest }
}

function readChange(value: unknown, writes: boolean): FileChange | undefined {
  if (!isRecord(value)) return undefined
  return readCodexChange(value) ?? readOperation(value) ?? readReplacement(value, writes)
}

/** `changes` or `edits`. One entry that is not understood leaves the whole list as JSON. */
function readList(args: Args): FileChanges | undefined {
  const name = 'changes' in args ? 'changes' : 'edits'
  const { [name]: list, ...rest } = args
  if (!Array.isArray(list) || list.length === 0) return undefined
  const changes = list.map((entry) => readChange(entry, name === 'changes'))
  if (!changes.every((change) => change !== undefined)) return undefined
  if (changes.every(({ path }) => path === undefined)) changes[0]!.path = take(rest, PATHS)
  return changes[0]!.path === undefined ? undefined : { changes, rest }
}

/** A patch, cut at each file so that no file is hidden in the fold of another. */
function readPatch(args: Args): FileChanges | undefined {
  const name = PATCHES.find((known) => isText(args[known]) && IS_PATCH.test(args[known]))
  if (name === undefined) return undefined
  const rest = { ...args }
  const files = take(rest, [name])!.split(BEFORE_FILE)
  if (files[0]!.trim() === '*** Begin Patch') files.splice(0, 2, files.slice(0, 2).join('\n'))
  const changes: FileChange[] = files.map((patch) => ({ body: { patch }, rest: {} }))
  changes[0]!.path = take(rest, PATHS)
  return { changes, rest }
}

/**
 * Reads the shapes in which common agents and file servers change files. `{ path, content }` could
 * be anything, so it counts only where the tool says that it `writes`.
 */
export function readFileChanges(args: Args, writes: boolean): FileChanges | undefined {
  const change = readChange(args, writes)
  if (change?.path) return { changes: [{ ...change, rest: {} }], rest: change.rest }
  return readList(args) ?? readPatch(args)
}
