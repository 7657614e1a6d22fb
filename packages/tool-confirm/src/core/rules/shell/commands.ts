import { Unsure } from '../unsure.ts'
import { type Command, splitLine } from './split.ts'
import { ASSIGNMENT, type Word } from './words.ts'

/** A simple command, with what stands before its program set apart. */
export interface ShellCommand extends Command {
  /** The variables that it sets. `words` starts with the program, and is empty if there is none. */
  assignments: Word[]
  /** It had a leading `time` or `timeout N`. */
  isTimed: boolean
}

const KEYWORD =
  /^(if|then|elif|else|fi|for|while|until|do|done|case|in|esac|select|function|coproc|[{}!]|\[\[|]])$/
const DURATION = /^\d+(\.\d+)?[smhd]?$/

/** How many words at an index are a leading `time` or `timeout N`. */
function timerLength(words: Word[], at: number): number {
  const first = words[at]?.text
  if (first === 'time') return 1
  return first === 'timeout' && words[at + 2]?.text && DURATION.test(words[at + 1]!.text) ? 2 : 0
}

function setApart({ after, words: all, redirections }: Command): ShellCommand {
  let start = 0
  while (timerLength(all, start)) start += timerLength(all, start)
  if (start > 0 && start === all.length) throw new Unsure('unreadable')
  let program = start
  while (ASSIGNMENT.test(all[program]?.spelling ?? '')) program++
  const [assignments, words] = [all.slice(start, program), all.slice(program)]
  if (KEYWORD.test(words[0]?.text ?? '')) throw new Unsure('compound')
  // Here bash reads on to the closing bracket, past blanks and separators.
  if (assignments.some(({ typed }) => /^\w+\[/.test(typed))) throw new Unsure('unreadable')
  return { after, words, redirections, assignments, isTimed: start > 0 }
}

/** Whether a command sets no variable and has no redirection. */
export function isBare({ assignments, redirections }: ShellCommand): boolean {
  return assignments.length === 0 && redirections.length === 0
}

/** The commands of a line. Throws `Unsure` unless it is a plain chain of simple commands. */
export function commandsOf(line: string): ShellCommand[] {
  return splitLine(line).map(setApart)
}

/** A command as shell text, without what is ignored. Commands that read alike do the same. */
export function spell({ assignments, words, redirections }: ShellCommand): string {
  const spellings = [...assignments, ...words].map(({ spelling }) => spelling)
  return [...spellings, ...redirections].join(' ')
}
