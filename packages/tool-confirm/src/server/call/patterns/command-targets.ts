import picomatch from 'picomatch'
import { type Fields, isWordList, shellLineOf } from '../../../core/rules/call-arguments.ts'
import { cachedByName } from '../../../core/rules/names.ts'
import { commandsOf, isBare, type ShellCommand } from '../../../core/rules/shell/commands.ts'
import { maySplitOtherwise } from '../../../core/rules/shell/line-parts.ts'
import type { Word } from '../../../core/rules/shell/words.ts'
import { attempt } from '../../../core/rules/unsure.ts'
import { suggests } from '../../../core/rules/vocabulary.ts'
import { stableJson } from '../../../core/values.ts'
import { lettersOf, mayBeSameOption, unbundle } from './options.ts'
import { addsRiskyOption } from './risky-options.ts'
import type { Fit, Reading } from './types.ts'

/** The words of a command pattern. `isOpen` says that a final `*` follows them. */
interface CommandPattern {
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

function readCommand(text: string): CommandPattern | undefined {
  const [command, more] = attempt(() => commandsOf(text.trim().replace(/\p{Zs}/gu, ' '))) ?? []
  if (!command || more || !isBare(command)) return undefined
  const isOpen = command.words.at(-1)?.typed === '*'
  return { words: isOpen ? command.words.slice(0, -1) : command.words, isOpen }
}

/** Reads a pattern as a shell would. One that is not a single plain command gives nothing. */
export const readCommandPattern = /* @__PURE__ */ cachedByName(readCommand)

/** Whether a pattern starts with a program. `*.env`, `rm:*`, `!rm` and a URL do not. */
function isCommandPattern(text: string): boolean {
  const words = readCommandPattern(text)?.words
  return !!words && !/\*|^!|^domain:|:\/\//.test(words[0]?.text ?? '')
}

/** For an allow: the pattern's very words, and then no option that writes or starts something. */
function isAllowed(words: Word[], pattern: CommandPattern | undefined): boolean {
  if (!pattern || (!pattern.isOpen && words.length !== pattern.words.length)) return false
  const isSpelled = pattern.words.every(({ spelling }, at) => spelling === words[at]?.spelling)
  // A lone `*` names no program, and says that everything may run.
  return isSpelled && (pattern.words.length === 0 || !addsRiskyOption(words, pattern.words.length))
}

/** For a deny or an ask: the pattern's words, with its options bundled and ordered in any way. */
function isMatch(words: Word[], pattern: CommandPattern): boolean {
  const [given, wanted] = [unbundle(words), unbundle(pattern.words)]
  const hasAll =
    wanted.operands.every((text, at) => text === given.operands[at]) &&
    wanted.options.every((option) => given.options.includes(option))
  const hasMore =
    given.operands.length > wanted.operands.length ||
    given.options.some((option) => !wanted.options.includes(option))
  return hasAll && (pattern.isOpen || !hasMore)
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

function isNearMiss(words: Word[], loose: string[], wanted: Word[]): boolean {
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

/** The commands of a shell call. Throws if its line cannot be split. */
export function readCommands(toolName: string, fields: Fields): Reading {
  const shell = shellLineOf(toolName, fields)
  const commands = commandsOf(shell.line)
  const hasShell = commands.some(startsShell)
  const loose = commands.map((command) => looseWords(command, hasShell))
  const mayAllow = commands.every(isBare) && !Object.entries(fields).some(changesWhatRuns)
  return {
    fits(text) {
      const pattern = readCommandPattern(text)
      if (!pattern) return []
      return commands.map(({ words }, at): Fit => {
        if (isMatch(words, pattern)) return 'match'
        return isNearMiss(words, loose[at]!, pattern.words) ? 'near' : 'no'
      })
    },
    allowedBy(texts) {
      const patterns = texts.map(readCommandPattern)
      const used = commands.map(({ words }) =>
        texts.find((_, at) => isAllowed(words, patterns[at])),
      )
      return mayAllow && used.every(Boolean) ? [...new Set(used)].join(', ') : undefined
    },
    canApply: isCommandPattern,
    isUncertain: maySplitOtherwise(shell) || Object.entries(fields).some(hidesCommands),
  }
}

/** Whether a `*` in a pattern on arguments stands for an option that writes or starts something. */
export function hidesRiskyOption(pattern: string, line: string): boolean {
  if (!/\s.*\*/.test(pattern)) return false
  const [named, words] = [readCommandPattern(pattern)?.words, readCommand(line)?.words]
  if (!named || !words) return true
  const differs = words.findIndex(({ spelling }, at) => spelling !== named[at]?.spelling)
  return differs >= 0 && addsRiskyOption(words, differs)
}

/** Whether a call's line could be the command that a pattern on arguments spells in another way. */
export function mayRunCommand(pattern: string, toolName: string, fields: Fields): boolean {
  const line = attempt(() => readCommands(toolName, fields))
  return !line || line.isUncertain || line.fits(pattern).some((fit) => fit !== 'no')
}
