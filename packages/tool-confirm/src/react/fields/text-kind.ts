import { isProse } from '../../core/rules/is-prose.ts'
import { wordsOf } from '../../core/rules/names.ts'

/** Names of what a shell or an interpreter runs. */
const PROGRAM = /\b(commands?|cmd|script|patch|diff|function|expression)$|^(source )?code$/
/** Names of what must be read letter by letter, with its words in the order that they run. */
const EXACT =
  /path|\b(id|arg[sv]?|file|filename|dir|cwd|sql|sku|code|user|username|owner|repo|branch|account)s?$/
/** One word with more than plain letters, a text around an address, a path, JSON, or SQL. */
const LOOKS_EXACT =
  /^(?=\S*$).*([\d_/\\.:#=]|[a-z][A-Z])|^.{0,80}(@|:\/\/)\S+$|^[\w.~]*\/.*\.\w+$|^\s*(\{|\[\s*[[{"])|^(SELECT|INSERT|UPDATE|DELETE|WITH|CREATE|ALTER|DROP) /
/** A date or a time of day, which has no letter to mistake. */
const DIGITS = /^[\d:.-]+$/

/** What a text is. A `program` and an `exact` text need a face that tells `l` from `1`. */
export function kindOfText(key: string, text: string): 'program' | 'exact' | 'prose' | 'words' {
  const name = wordsOf(key)
  if (PROGRAM.test(name)) return 'program'
  if (isProse(key, text)) return 'prose'
  const looksExact = !DIGITS.test(text) && LOOKS_EXACT.test(text.slice(0, 2000))
  return looksExact || EXACT.test(name) ? 'exact' : 'words'
}
