import { type Operands, type Row, SECRETS } from './programs.ts'
import type { Word } from './words.ts'

/** Each name of `SECRETS`, as a whole segment of a path, an option's value or a Git revision. */
const SECRET = new RegExp(
  SECRETS.split(', ')
    .map((name) => {
      const before = name.startsWith('*') ? '' : '(^|^-\\w+|[/\\\\=:{,*])'
      const after = name.endsWith('*') ? '' : '\\b'
      return before + name.replace('*', '').replace('.', '\\.') + after
    })
    .join('|'),
  'i',
)
const DOT_NAME = /(^|[/{,])\.[^./]/

// A bracket can hide a `/` from a simple reading, so it may hold only plain characters.
const SED_TEXT = String.raw`(?:[^/\\[\n]|\\[^\n]|\[\^?[\w .,-]+\])*`
const SED_ADDRESS = String.raw`(?:\d+|\$|/${SED_TEXT}/)`
const SED_RANGE = String.raw`(?:${SED_ADDRESS}(?:,(?:\+\d+|${SED_ADDRESS}))?)?`
const SED_STEP = String.raw`${SED_RANGE}(?:[pdq=]|s/${SED_TEXT}/${SED_TEXT}/[gpI\d]*)`
const SED_PRINTS = new RegExp(`^${SED_STEP}(?:; ?${SED_STEP})*$`)

// A path, a URL, `+ref` or `:ref` can start a program, overwrite or delete.
const PLAIN_REMOTE = /^\w[\w.-]*$/
const PLAIN_REF = /^\w[\w./-]*$/

function isOption({ text }: Word): boolean {
  return text.startsWith('-') && text !== '-' && text !== '--'
}

/** Whether a word names a well-known secret, or is a glob that could find one. */
export function namesSecret({ text, expands }: Pick<Word, 'text' | 'expands'>): boolean {
  return SECRET.test(text) || (expands && DOT_NAME.test(text))
}

/** Whether a word is one of the listed options: alone, bundled, with a value or abbreviated. */
export function isAmong(word: Word, options: string): boolean {
  if (!isOption(word)) return false
  const [name = ''] = word.text.split('=')
  return options.split(' ').some((option) => {
    if (name.startsWith('--')) return option.startsWith(name)
    return option.length === 2 ? word.text.includes(option.charAt(1)) : option === name
  })
}

function isHarmless(word: Word, options: string): boolean {
  const { text } = word
  // `@file` holds more arguments, and `+name` picks another toolchain.
  if (!isOption(word)) return !/^[@+]/.test(text)
  const listed = options.split(' ')
  const [name] = text.split('=')
  if (listed.includes(text) || listed.includes(`${name}=`)) return true
  const letters = /^-([a-z]+)\d*$/i.exec(text)?.[1]
  return !!letters && letters.split('').every((letter) => listed.includes(`-${letter}`))
}

/** Whether a glob or brace could expand to an option, as `*` does next to a file named `-o`. */
export function couldBecomeOption({ text, expands }: Word): boolean {
  return expands && /^[-*?[{]/.test(text)
}

function operandsFit(kind: Operands, args: Word[]): boolean {
  const operands = args.filter((word) => !isOption(word) && word.text !== '--')
  const [first] = operands
  switch (kind) {
    case 'none':
      // After `--`, what looks like an option is an operand.
      return args.every(isOption)
    case 'one-input':
      // A second operand is the file to write.
      return args.slice(0, -1).every(isOption) && !first?.expands
    case 'date-format':
      return operands.every(({ text }) => text.startsWith('+'))
    case 'text-format':
      // `-v` and `%n` set a variable.
      return !!first && first === args[0] && !first.expands && !/%[^s]/.test(first.text)
    case 'sed-script':
      return !!first && !first.expands && SED_PRINTS.test(first.text)
    case 'refs':
      return operands.every((word) => (word === first ? PLAIN_REMOTE : PLAIN_REF).test(word.text))
  }
}

/** Whether the words that follow a known command meet the conditions of its row. */
export function meetsConditions({ risky, harmless, operands }: Row, args: Word[]): boolean {
  if (args.some(namesSecret)) return false
  if (!risky && !harmless && !operands) return true
  // Words after `--` are checked as options too, since `--` can itself be an option's value.
  return (
    !args.some(couldBecomeOption) &&
    !(risky && args.some((word) => isAmong(word, risky))) &&
    (!harmless || args.every((word) => isHarmless(word, harmless))) &&
    (!operands || operandsFit(operands, args))
  )
}
