import { meetsConditions, type Row, staysInFolder } from './conditions.ts'
import {
  CHECKER_RUNNERS,
  CHECKERS,
  LOOKS,
  READERS,
  SCRIPT_RUNNERS,
  SCRIPTS,
  TASKS,
} from './programs.ts'
import type { Word } from './words.ts'

/** A command that is in the table. */
export interface KnownCommand {
  /** Its leading words, such as `git log` or `npm run test:unit`. */
  name: string
  row: Row
  onlyReads: boolean
  /** The words after its name. */
  args: Word[]
}

function named(rows: Row[]): [string, Row][] {
  return rows.flatMap((row) => row.commands.split(', ').map((name): [string, Row] => [name, row]))
}

function startedBy(runners: string, rows: Row[]): [string, Row][] {
  const after = (runner: string): [string, Row][] =>
    named(rows).map(([name, row]) => [`${runner} ${name}`, row])
  return runners.split(', ').flatMap(after)
}

const SCRIPT_ROWS = new Map(startedBy(SCRIPT_RUNNERS, SCRIPTS))
const ROWS = new Map([
  ...named([...READERS, ...LOOKS, ...TASKS, ...CHECKERS]),
  ...startedBy(CHECKER_RUNNERS, CHECKERS),
])

/** As in `python -m ruff format --check`. */
const MAX_NAME_WORDS = 5

/** Looks a command up in the table of programs. */
export function lookUp(words: Word[]): KnownCommand | undefined {
  let name = ''
  for (let at = 0; at < Math.min(words.length, MAX_NAME_WORDS); at++) {
    name += at === 0 ? words[at]!.spelling : ` ${words[at]!.spelling}`
    const row = ROWS.get(name) ?? (at > 0 && SCRIPT_ROWS.get(name.replace(/:[\w:-]+$/, '')))
    if (row) return { name, row, onlyReads: READERS.includes(row), args: words.slice(at + 1) }
  }
  return undefined
}

/** A command's entry in the table, if it also meets the conditions there. */
export function findKnown(words: Word[]): KnownCommand | undefined {
  const known = lookUp(words)
  if (!known || !meetsConditions(known.row, known.args)) return undefined
  const isTask = !known.onlyReads && known.row.harmless
  return isTask && !staysInFolder(known.args) ? undefined : known
}
