import { meetsConditions } from './conditions.ts'
import { CHECKER_RUNNERS, CHECKERS, LOOKS, READERS, type Row } from './programs.ts'
import { SCRIPT_RUNNERS, SCRIPTS, TASKS } from './programs.ts'
import type { Word } from './words.ts'

/** A command that is in the table and meets its conditions. */
export interface KnownCommand {
  /** Its leading words, such as `git log` or `npm run test:unit`. */
  name: string
  row: Row
  onlyReads: boolean
}

function named(rows: Row[]): [string, Row][] {
  return rows.flatMap((row) => row.commands.split(', ').map((name): [string, Row] => [name, row]))
}

function startedBy(runners: string, rows: Row[]): [string, Row][] {
  return runners
    .split(', ')
    .flatMap((runner) =>
      named(rows).map(([name, row]): [string, Row] => [`${runner} ${name}`, row]),
    )
}

const SCRIPT_ROWS = new Map(startedBy(SCRIPT_RUNNERS, SCRIPTS))
const ROWS = new Map([
  ...named([...READERS, ...LOOKS, ...TASKS, ...CHECKERS]),
  ...startedBy(CHECKER_RUNNERS, CHECKERS),
])

/** As in `python -m ruff format --check`. */
const MAX_NAME_WORDS = 5

function rowOf(name: string): Row | undefined {
  const script = /^([^:]*)(:[\w:-]+)?$/.exec(name)?.[1]
  return ROWS.get(name) ?? SCRIPT_ROWS.get(script ?? '')
}

/** Looks a command up in the table of programs. */
export function findKnown(words: Word[]): KnownCommand | undefined {
  const leading = words.slice(0, MAX_NAME_WORDS).map(({ spelling }) => spelling)
  for (let length = 1; length <= leading.length; length++) {
    const name = leading.slice(0, length).join(' ')
    const row = rowOf(name)
    if (!row) continue
    if (!meetsConditions(row, words.slice(length))) return undefined
    return { name, row, onlyReads: READERS.includes(row) }
  }
  return undefined
}
