import picomatch from 'picomatch'
import { type Fields, isWordList, shellLineOf } from '../../../core/rules/call-arguments.ts'
import { commandsOf, type ShellCommand } from '../../../core/rules/shell/commands.ts'
import { maySplitOtherwise } from '../../../core/rules/shell/line-parts.ts'
import type { Word } from '../../../core/rules/shell/words.ts'
import { suggests } from '../../../core/rules/vocabulary.ts'
import { stableJson } from '../../../core/values.ts'
import { lettersOf, mayBeSameOption, unbundle } from './options.ts'
import { addsRiskyOption } from './risky-options.ts'
import type { Reading, Target } from './types.ts'

/** The words of a command pattern. `isOpen` says that a final `*` follows them. */
export interface CommandPattern {
  words: Word[]
  isOpen: boolean
}

/** Arguments that carry more for the shell than the line shows. */
const MORE_TO_RUN = /^(commands|cmds|args|argv|arguments|script|stdin)$/
const KNOWN_SHELL = /^((\/usr)?\/bin\/)?((ba|z|da)?sh|pwsh|powershell|cmd)(\.exe)?$/i

/** A `*` inside a word of a pattern, read as widely as it could be meant. */
const GLOB = { bash: true, dot: true, nocase: true, windows: false }

/** A glob with several `*` is slow on a long word. */
const MAX_COMPARED = 1024

/** Programs that take a whole command line as one word, or as their input. */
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

/** Whether a pattern starts with a program. `*.env`, `rm:*`, `!rm` and a URL do not. */
function isCommandPattern(pattern: CommandPattern | undefined): boolean {
  return !!pattern && !/\*|^!|^domain:|:\/\//.test(pattern.words[0]?.text ?? '')
}

/** For an allow: the pattern's very words, and then no option that writes or starts something. */
function isAllowed(words: Word[], pattern: CommandPattern | undefined): boolean {
  if (!pattern || (!pattern.isOpen && words.length !== pattern.words.length)) return false
  const isSpelled = pattern.words.every(({ spelling }, at) => spelling === words[at]?.spelling)
  // A lone `*` names no program, and says that everything may run.
  return isSpelled && (pattern.words.length === 0 || !addsRiskyOption(words, pattern.words.length))
}

/** For a deny or an ask: the pattern's words, with its options bundled and ordered in any way. */
function fits(words: Word[], pattern: CommandPattern | undefined): boolean {
  if (!pattern) return false
  const [given, wanted] = [unbundle(words), unbundle(pattern.words)]
  const hasOperands = wanted.operands.every((text, at) => text === given.operands[at])
  if (!hasOperands || !wanted.options.every((option) => given.options.includes(option)))
    return false
  return (
    pattern.isOpen ||
    (given.operands.length === wanted.operands.length &&
      given.options.every((option) => wanted.options.includes(option)))
  )
}

/** `/usr/bin/git`, `GIT` and `git.exe` can all be `git`. */
function loosely(text: string): string {
  const name = text.slice(Math.max(text.lastIndexOf('/'), text.lastIndexOf('\\')) + 1) || text
  return name.toLowerCase().replace(/\.exe$/, '')
}

function startsShell({ words }: ShellCommand): boolean {
  return words.some(({ text }) => TAKES_A_LINE.test(loosely(text)))
}

/** In a line that starts a shell, any word or here-document may be what that shell runs. */
function looseWords({ words, redirections }: ShellCommand, hasShell: boolean): string[] {
  const texts = words.map(({ text }) => text)
  if (!hasShell) return texts
  return [...texts, ...redirections].flatMap((text) => text.split(/[\s;&|()'"`]+/))
}

function isNearMiss(words: Word[], loose: string[], pattern: CommandPattern | undefined): boolean {
  const wanted = pattern?.words
  if (!wanted) return false
  // The shell could turn a glob or a brace into the very words that are missing.
  const differs = wanted.findIndex((word, at) => word.text !== words[at]?.text)
  if (words[differs]?.expands && words[differs].text !== '[') return true
  const { operands, options } = unbundle(wanted)
  const given = loose
    .filter((text) => /^--?[^-]/.test(text))
    .flatMap((text) => [text, ...lettersOf(text)])
  let at = -1
  const hasOperands = operands.every((text) => {
    if (text === '*') return true
    const fitsText = text.includes('*')
      ? picomatch(text, GLOB)
      : (word: string) => loosely(word) === loosely(text)
    const from = at
    at = loose.findIndex((word, index) => index > from && fitsText(word.slice(-MAX_COMPARED)))
    return at >= 0
  })
  return (
    hasOperands && options.every((option) => given.some((text) => mayBeSameOption(option, text)))
  )
}

function targetOf(
  { words, assignments, redirections }: ShellCommand,
  loose: string[],
  mayAllow: boolean,
  patterns: Map<string, CommandPattern | undefined>,
): Target {
  const isBare = mayAllow && assignments.length === 0 && redirections.length === 0
  return {
    matches: (pattern) => fits(words, patterns.get(pattern)),
    nearlyMatches: (pattern) => isNearMiss(words, loose, patterns.get(pattern)),
    isAllowedBy: (pattern) => isBare && isAllowed(words, patterns.get(pattern)),
  }
}

function isGiven(value: unknown): boolean {
  return !['null', 'false', '""', '{}', '[]'].includes(stableJson(value))
}

/** An `env` argument is a variable prefix by another name, and `shell` can name any program. */
function changesWhatRuns([name, value]: [string, unknown]): boolean {
  if (name === 'shell' && typeof value === 'string' && KNOWN_SHELL.test(value)) return false
  return suggests(name, /^(env|shell$)/) && isGiven(value)
}

function hidesCommands([name, value]: [string, unknown]): boolean {
  const isPartOfLine = name === 'args' && isWordList(value)
  return !isPartOfLine && suggests(name, MORE_TO_RUN) && isGiven(value)
}

/** The commands of a shell call, ready for these patterns. Throws if its line cannot be split. */
export function readCommands(toolName: string, fields: Fields, texts: string[]): Reading {
  const patterns = new Map(texts.map((text) => [text, readCommandPattern(text)]))
  const shell = shellLineOf(toolName, fields)
  const commands = commandsOf(shell.line)
  const hasShell = commands.some(startsShell)
  const mayAllow = !Object.entries(fields).some(changesWhatRuns)
  return {
    targets: commands.map((command) =>
      targetOf(command, looseWords(command, hasShell), mayAllow, patterns),
    ),
    canApply: (text) => isCommandPattern(patterns.get(text)),
    isUncertain: maySplitOtherwise(shell) || Object.entries(fields).some(hidesCommands),
  }
}

/** Whether a `*` in a pattern on arguments stands for an option that writes or starts something. */
export function hidesRiskyOption(pattern: string, line: string): boolean {
  if (!/\s.*\*/.test(pattern)) return false
  const [named, words] = [pattern, line].map((text) => readCommandPattern(text)?.words)
  if (!named || !words) return true
  const differs = words.findIndex(({ spelling }, at) => spelling !== named[at]?.spelling)
  return differs >= 0 && addsRiskyOption(words, differs)
}

/** Whether a call's line could be the command that a pattern on arguments spells in another way. */
export function mayRunCommand(pattern: string, toolName: string, fields: Fields): boolean {
  try {
    const { targets, isUncertain } = readCommands(toolName, fields, [pattern])
    return isUncertain || targets.some((one) => one.matches(pattern) || one.nearlyMatches(pattern))
  } catch {
    return true
  }
}
