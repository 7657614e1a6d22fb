import { cachedByName } from '../names.ts'
import { holdsSecrets, namesSecret } from '../secrets.ts'
import type { Word } from './words.ts'

/** Commands that are judged alike. A row with no condition takes any arguments. */
export interface Row {
  /** The words that each command starts with. Commas separate the commands. */
  commands: string
  /** These options write, delete, set or start something. All others pass. */
  risky?: string
  /** Only these options pass. One that ends in `=` may have a value joined to it. */
  harmless?: string
  /** What its operands must be. A task's must also stay inside its folder. */
  operands?: keyof typeof OPERANDS
  /** Its operands say what it changes, so Always allow remembers it word for word. */
  isExact?: boolean
}

// A bracket can hide a `/` from a simple reading, so it may hold only plain characters.
const SED_TEXT = String.raw`(?:[^/\\[\n]|\\[^\n]|\[\^?[\w .,-]+\])*`
const SED_ADDRESS = String.raw`(?:\d+|\$|/${SED_TEXT}/)`
const SED_RANGE = String.raw`(?:${SED_ADDRESS}(?:,(?:\+\d+|${SED_ADDRESS}))?)?`
const SED_STEP = String.raw`${SED_RANGE}(?:[pdq=]|s/${SED_TEXT}/${SED_TEXT}/[gpI\d]*)`
const SED_PRINTS = new RegExp(`^${SED_STEP}(?:; ?${SED_STEP})*$`)

// A path, a URL, `+ref` or `:ref` can start a program, overwrite or delete.
const PLAIN_REMOTE = /^\w[\w.-]*$/
const PLAIN_REF = /^\w[\w./-]*$/

/** These read the environment, or a filter from a file. */
const JQ_LEAVES_INPUT = /(?<![.\w])(env|import|include)\b|\$\s*ENV/

/** An absolute path, or one that climbs. `@file` holds more arguments, and `+name` picks a toolchain. */
const LEAVES_FOLDER = /^[@+]|(^|[={,])([/~]|[a-z]:[\\/])|(^|[={,/\\])\.\.([/\\,}]|$)/i

const listed = /* @__PURE__ */ cachedByName((options) => options.split(' '))

/** Whether a word is an option. */
export function isOption({ text }: Word): boolean {
  return text.startsWith('-') && text !== '-' && text !== '--'
}

/** An option without its value. */
export function nameOf(option: string): string {
  const end = option.indexOf('=')
  return end < 0 ? option : option.slice(0, end)
}

/** A word as it stands, and as a path from each of the folders that its command may run in. */
function pathsOf(word: Word, folders: string[]): string[] {
  const { text } = word
  if (isOption(word) || /^[/~]/.test(text)) return [text]
  return [text, ...folders.filter((from) => from !== '.').map((from) => `${from}/${text}`)]
}

/** Whether a command that runs in one of these folders may show a secret. */
export function reachesSecret({ operands }: Row, args: Word[], folders: string[]): boolean {
  const names = (word: Word): boolean =>
    pathsOf(word, folders).some((path) => namesSecret(path, word.expands))
  if (folders.some((folder) => folder !== '.' && namesSecret(`${folder}/`))) return true
  if (args.some(names)) return true
  if (operands === 'jq-filter') return args.some(({ text }) => JQ_LEAVES_INPUT.test(text))
  if (operands !== 'searched') return false
  return [...folders, ...args.flatMap((word) => pathsOf(word, folders))].some(holdsSecrets)
}

/** Whether a word is one of the listed options: alone, bundled, with a value or abbreviated. */
export function isAmong(word: Word, options: string): boolean {
  if (!isOption(word)) return false
  const name = nameOf(word.text)
  if (name.startsWith('--')) return listed(options).some((option) => option.startsWith(name))
  return listed(options).some((option) =>
    option.length === 2 ? word.text.includes(option.charAt(1)) : option === name,
  )
}

/** Whether a word is no option, or one that passes. A number, as in `-mtime -7`, does. */
export function isHarmless(word: Word, options: string): boolean {
  const { text } = word
  if (!isOption(word) || /^-\d+[ckMG]?$/.test(text)) return true
  const lists = (option: string): boolean => listed(options).includes(option)
  if (lists(text) || lists(`${nameOf(text)}=`)) return true
  // In a bundle, the rest of the word is the value of the first option that takes one.
  for (const letter of text.slice(1).replace(/(?<=[a-z])\d+$/i, '')) {
    if (lists(`-${letter}=`)) return true
    if (!lists(`-${letter}`)) return false
  }
  return true
}

/** Whether a glob or brace could expand to an option, as `*` does next to a file named `-o`. */
export function couldBecomeOption({ text, expands }: Word): boolean {
  return expands && /^[-*?[{]/.test(text) && !/^--[\w-]+=/.test(text)
}

/** Each kind of operands, as a test of them and of all the words that they are among. */
const OPERANDS = {
  // After `--`, what looks like an option is an operand.
  none: (_, args) => args.every(isOption),
  // A second operand is the file to write.
  'one-input': ([first], args) => args.slice(0, -1).every(isOption) && !first?.expands,
  'date-format': (operands) => operands.every(({ text }) => text.startsWith('+')),
  // `-v` and `%n` set a variable.
  'text-format': ([first], args) =>
    !!first && first === args[0] && !first.expands && !/%[^s]/.test(first.text),
  'sed-script': ([first]) => !!first && !first.expands && SED_PRINTS.test(first.text),
  refs: (operands) => operands.every(({ text }, at) => (at ? PLAIN_REF : PLAIN_REMOTE).test(text)),
  // `reachesSecret` judges these two.
  'jq-filter': () => true,
  searched: () => true,
} satisfies Record<string, (operands: Word[], args: Word[]) => boolean>

/** Whether the operands among these words are of a kind. */
export function operandsFit(kind: keyof typeof OPERANDS, args: Word[]): boolean {
  const operands = args.filter((word) => !isOption(word) && word.text !== '--')
  return OPERANDS[kind](operands, args)
}

/** Whether a task's words name nothing outside its folder. A commit's message is no path. */
export function staysInFolder(args: Word[]): boolean {
  return !args.some(({ text }) => LEAVES_FOLDER.test(text.replace(/\s[^]*/, '')))
}

/** Whether the words that follow a known command meet the conditions of its row. */
export function meetsConditions(row: Row, args: Word[]): boolean {
  const { commands, risky, harmless, operands } = row
  if (!risky && !harmless && !operands) return true
  // No option of GNU's or BSD's grep writes, so `grep a *` passes whatever the files are called.
  if (!commands.startsWith('grep') && args.some(couldBecomeOption)) return false
  // Words after `--` are checked as options too, since `--` can itself be an option's value.
  return (
    !(risky && args.some((word) => isAmong(word, risky))) &&
    (!harmless || args.every((word) => isHarmless(word, harmless))) &&
    (!operands || operandsFit(operands, args))
  )
}
