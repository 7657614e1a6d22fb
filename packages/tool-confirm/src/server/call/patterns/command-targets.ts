import { type Fields, shellLineOf } from '../../../core/rules/call-arguments.ts'
import { commandsOf, type ShellCommand } from '../../../core/rules/shell/commands.ts'
import { maySplitOtherwise } from '../../../core/rules/shell/line-parts.ts'
import type { Word } from '../../../core/rules/shell/words.ts'
import { stableJson } from '../../../core/values.ts'
import type { Reading, Target } from './types.ts'

/** The words of a command pattern. `isOpen` says that a final `*` follows them. */
export interface CommandPattern {
  words: Word[]
  isOpen: boolean
}

/** Programs that take a whole command line as one word. */
const TAKES_A_LINE = /^((ba|z|da|k|fi|s)?sh|eval|su|watch|pwsh|powershell|cmd)$/

/** Reads a pattern as a shell would. One that is not a single plain command gives nothing. */
export function readCommandPattern(pattern: string): CommandPattern | undefined {
  try {
    const [command, ...more] = commandsOf(pattern.trim().replace(/\p{Zs}/gu, ' '))
    if (!command || more.length + command.assignments.length + command.redirections.length > 0) {
      return undefined
    }
    const isOpen = command.words.at(-1)?.typed === '*'
    return { words: isOpen ? command.words.slice(0, -1) : command.words, isOpen }
  } catch {
    return undefined
  }
}

function fits(
  words: Word[],
  pattern: CommandPattern | undefined,
  by: 'text' | 'spelling',
): boolean {
  if (!pattern || (!pattern.isOpen && words.length !== pattern.words.length)) return false
  return pattern.words.every((word, at) => word[by] === words[at]?.[by])
}

/** `/usr/bin/git`, `GIT` and `git.exe` can all be `git`. */
function loosely(text: string): string {
  const name = text.slice(Math.max(text.lastIndexOf('/'), text.lastIndexOf('\\')) + 1) || text
  return name.toLowerCase().replace(/\.exe$/, '')
}

function looseWords(words: Word[]): string[] {
  const texts = words.map(({ text }) => text)
  const holdsALine = texts.some((text) => TAKES_A_LINE.test(loosely(text)))
  return (holdsALine ? texts.flatMap((text) => text.split(/[\s;&|()'"`]+/)) : texts).map(loosely)
}

function isNearMiss(words: Word[], loose: string[], pattern: CommandPattern | undefined): boolean {
  const wanted = pattern?.words
  if (!wanted) return false
  // The shell could turn a glob or a brace into the very words that are missing.
  const differs = wanted.findIndex((word, at) => word.text !== words[at]?.text)
  if (words[differs]?.expands) return true
  let from = 0
  return wanted.every((word) => {
    from = loose.indexOf(loosely(word.text), from) + 1
    return from > 0
  })
}

function targetOf(
  { words, assignments, redirections }: ShellCommand,
  setsVariables: boolean,
  patterns: Map<string, CommandPattern | undefined>,
): Target {
  const isBare = !setsVariables && assignments.length === 0 && redirections.length === 0
  const loose = looseWords(words)
  return {
    matches: (pattern) => fits(words, patterns.get(pattern), 'text'),
    nearlyMatches: (pattern) => isNearMiss(words, loose, patterns.get(pattern)),
    isAllowedBy: (pattern) => isBare && fits(words, patterns.get(pattern), 'spelling'),
  }
}

/** The commands of a shell call, ready for these patterns. Throws if its line cannot be split. */
export function readCommands(toolName: string, fields: Fields, texts: string[]): Reading {
  const patterns = new Map(texts.map((text) => [text, readCommandPattern(text)]))
  const shell = shellLineOf(toolName, fields)
  // An `env` argument is a variable prefix by another name.
  const setsVariables = !['null', '{}', '[]'].includes(stableJson(fields.env))
  return {
    targets: commandsOf(shell.line).map((command) => targetOf(command, setsVariables, patterns)),
    isUncertain: maySplitOtherwise(shell),
  }
}
