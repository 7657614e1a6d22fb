import type { CoveredPart, Need } from '../covered-part.ts'
import { reasonOf, Unsure } from '../unsure.ts'
import { commandsOf, isBare, type ShellCommand, spell } from './commands.ts'
import { reachesSecret } from './conditions.ts'
import { destinationOf, enter, type Folders, merge, resolve } from './folders.ts'
import { findKnown } from './known-commands.ts'
import { SHELL_CHANGERS } from './programs.ts'

/** A shell line, and whether PowerShell or cmd will read it. */
export interface ShellLine {
  line: string
  isWindows: boolean
  /** Where it starts, or `.` if the call does not say. */
  cwd: string
}

// Past these, a line is remembered only as a whole, so that its rule stays about as small as it is.
const MAX_COMMANDS = 100
const MAX_FOLDER_TEXT = 1024

const CHANGERS = new Set(SHELL_CHANGERS.split(', '))
const PLAIN_WORDS = /^[\w ./:=-]*$/
const CURLY_QUOTE = /[\u2018-\u201F]/

/** Whether the shell that runs a line may split it differently than bash does. */
export function maySplitOtherwise({ line, isWindows }: ShellLine): boolean {
  return isWindows ? !PLAIN_WORDS.test(line.trim()) : CURLY_QUOTE.test(line)
}

function changesShell({ words }: ShellCommand): boolean {
  const [program] = words
  // A brace can expand to any program, and an option here belongs to `time`.
  if (!program || program.text.startsWith('-')) return true
  if (program.expands && program.text !== '[') return true
  return CHANGERS.has(program.text) && !findKnown(words)
}

function placed(kind: CoveredPart['kind'], text: string, folders: Folders): CoveredPart {
  return folders.every((folder) => folder === '.') ? { kind, text } : { kind, text, folders }
}

function partOf(command: ShellCommand, folders: Folders, { isWindows, cwd }: ShellLine): Need {
  const exact = (): Need => placed('exact-command', spell(command), folders)
  const known = isBare(command) && findKnown(command.words)
  if (!known) return exact()
  const { name, row, args, onlyReads } = known
  const places = folders.map((folder) => (folder === '.' ? cwd : resolve(cwd, folder)))
  if (reachesSecret(row, args, places)) return { ...exact(), secret: true }
  const byName = placed('command', name, folders)
  if (row.isExact) return { ...exact(), wider: byName }
  if (!onlyReads) return byName
  // Windows has its own `sort` and `date`, with other options that write and set.
  if (isWindows && (name === 'sort' || name === 'date')) return exact()
  return { kind: 'read-only', wider: byName }
}

/** A command that is fed and is no reader may do whatever its input says, so all of that is exact. */
function pipelineParts(pipeline: ShellCommand[], folders: Folders, shell: ShellLine): Need[] {
  const parts = pipeline.map((command) => partOf(command, folders, shell))
  const last = parts.findLastIndex(({ kind }) => kind !== 'read-only')
  if (last < 1) return parts
  const fed = pipeline.slice(0, last + 1)
  return parts.fill(placed('exact-command', fed.map(spell).join(' | '), folders), 0, fed.length)
}

function pipelinesOf(commands: ShellCommand[]): ShellCommand[][] {
  const pipelines: ShellCommand[][] = []
  for (const command of commands) {
    if (command.after === '|') pipelines.at(-1)!.push(command)
    else pipelines.push([command])
  }
  return pipelines
}

/** A part for each command, or nothing if they cannot be judged one by one. */
function commandParts(shell: ShellLine): Need[] | undefined {
  const commands = commandsOf(shell.line)
  if (commands.length > MAX_COMMANDS) return undefined
  const parts: Need[] = []
  let folders: Folders = ['.']
  let visited = folders
  for (const pipeline of pipelinesOf(commands)) {
    const first = pipeline[0]!
    // Only `&&` shows that every `cd` so far has succeeded.
    if (first.after !== '&&') folders = visited
    const destination = pipeline.length === 1 ? destinationOf(first) : undefined
    if (destination === undefined) {
      if (pipeline.some(changesShell)) return undefined
      parts.push(...pipelineParts(pipeline, folders, shell))
      continue
    }
    const entered = enter(folders, destination)
    parts.push({ kind: 'cd', folders: entered })
    visited = merge(visited, entered)
    // `a || cd b && c` also runs `c` if the `cd` is skipped.
    folders = first.after === '||' ? visited : entered
    if (visited.join().length > MAX_FOLDER_TEXT) return undefined
  }
  return parts
}

/** Throws on what always asks. The quoting of a PowerShell or cmd line need not suit bash. */
function checkOtherShell({ line, isWindows }: ShellLine): void {
  if (isWindows && /[$`]|%[^%\s]+%/.test(line)) throw new Unsure('expansion')
  try {
    commandsOf(line)
  } catch (error) {
    if (!isWindows || reasonOf(error) !== 'unreadable') throw error
  }
}

/** What a line needs: a part for each of its commands, or one for the very line. Throws `Unsure`. */
export function lineParts(shell: ShellLine): Need[] {
  const isInDoubt = maySplitOtherwise(shell)
  if (isInDoubt) checkOtherShell(shell)
  const parts = isInDoubt ? undefined : commandParts(shell)
  return parts ?? [{ kind: 'exact-command', text: shell.line.trim() }]
}
