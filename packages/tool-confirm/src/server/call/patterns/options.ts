import { isOption, nameOf } from '../../../core/rules/shell/conditions.ts'
import type { Word } from '../../../core/rules/shell/words.ts'

/** A command's words, with its options apart and one by one: `-rf` gives `-r` and `-f`. */
interface Unbundled {
  operands: string[]
  options: string[]
}

/** Programs whose long options have one dash, so that `-name` is no bundle. */
const ONE_DASH = /^(find|go|java|terraform|openssl|ffmpeg|gcc|clang|xcodebuild)$/

/** Long options, and the letter that most programs have for each. */
const LETTERS = Object.entries({
  '--all': '-a',
  '--delete': '-d',
  '--force': '-f',
  '--in-place': '-i',
  '--no-verify': '-n',
  '--output': '-o',
  '--patch': '-p',
  '--recursive': '-r',
  '--volumes': '-v',
  '--yes': '-y',
})

/** The options in a bundle, if a word is one. */
export function lettersOf(text: string): string[] {
  return /^-[a-z]\w*$/i.test(text) ? Array.from(text.slice(1), (letter) => `-${letter}`) : []
}

/** Sets a command's options apart. */
export function unbundle(words: Word[]): Unbundled {
  const bundles = !ONE_DASH.test(words[0]?.text ?? '')
  const end = words.findIndex(({ text }) => text === '--')
  const found: Unbundled = { operands: [], options: [] }
  for (const [at, word] of words.entries()) {
    const { text } = word
    if (at === end) continue
    const letters = bundles ? lettersOf(text) : []
    if (!isOption(word) || (end >= 0 && at > end)) found.operands.push(text)
    else found.options.push(...(letters.length > 0 ? letters : [text]))
  }
  return found
}

/** Whether two options may be one: but for letter case, a value, an abbreviation or a short form. */
export function mayBeSameOption(one: string, other: string): boolean {
  const [a, b] = [nameOf(one.toLowerCase()), nameOf(other.toLowerCase())]
  const extend = (x: string, y: string): boolean =>
    x === y || (x.startsWith('--') && y.startsWith('--') && (x.startsWith(y) || y.startsWith(x)))
  const spells = (long: string, short: string): boolean =>
    LETTERS.some(([name, letter]) => letter === short && extend(long, name))
  return extend(a, b) || spells(a, b) || spells(b, a)
}
