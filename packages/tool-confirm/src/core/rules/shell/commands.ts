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
  const [first, second, third] = words.slice(at, at + 3).map(({ text }) => text)
  if (first === 'time') return 1
  return first === 'timeout' && third && DURATION.test(second ?? '') ? 2 : 0
}

function setApart(command: Command): ShellCommand {
  let start = 0
  while (timerLength(command.words, start)) start += timerLength(command.words, start)
  const words = command.words.slice(start)
  if (start > 0 && words.length === 0) throw new Unsure('unreadable')
  const program = words.findIndex(({ spelling }) => !ASSIGNMENT.test(spelling))
  const assignments = words.splice(0, program < 0 ? words.length : program)
  if (KEYWORD.test(words[0]?.text ?? '')) throw new Unsure('compound')
  // Here bash reads on to the closing bracket, past blanks and separators.
  if (assignments.some(({ typed }) => /^\w+\[/.test(typed))) throw new Unsure('unreadable')
  return { ...command, words, assignments, isTimed: start > 0 }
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
