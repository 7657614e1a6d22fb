import { Unsure } from '../unsure.ts'

/** A place in a line that is being read. It only moves forward. */
export interface Cursor {
  readonly line: string
  at: number
}

/** One word of a command. */
export interface Word {
  /** As it stands in the line. */
  typed: string
  /** With quotes and escapes removed. */
  text: string
  /** Shell syntax for it. Words that are spelled alike mean the same: `'*'` is not `*`. */
  spelling: string
  /** It has an unquoted glob or brace, so the program may get other words in its place. */
  expands: boolean
}

/** The start of a word that sets a variable. */
export const ASSIGNMENT = /^\w+(\+?=|\[)/

/** A whole word with no quote, escape, glob or `~`. Most words are such. */
const PLAIN_WORD = /[\w@%+=:,./^-]+(?=[ \t\n|&;]|$)/y
// A `$` is text only where nothing that it could expand follows.
const UNQUOTED = /[^\s'"\\$`|&;<>()]+|\$(?=[ \t\n]|$)/y
const ESCAPED = /\\[^\n]/y
const SINGLE_QUOTED = /'[^']*'/y
const DOUBLE_QUOTE = /"/y
const IN_DOUBLE_QUOTES = /[^"\\$`]+|\$(?=["\s|)/]|\\[^\n])|\\(?!["\\$`\n])/y
const ESCAPED_IN_DOUBLE_QUOTES = /\\["\\$`\n]/y
const CAT_OPENS = /\$\(cat << ?(['"])\w+\1(?=\n)/y
const CAT_CLOSES = /\n[ \t]*\)/y
const EXPANSION = /[$`]/y

/** The text that a sticky pattern matches at the cursor, which moves past it. */
export function take(cursor: Cursor, pattern: RegExp): string | undefined {
  const { line, at } = cursor
  pattern.lastIndex = at
  if (!pattern.test(line)) return undefined
  cursor.at = pattern.lastIndex
  return line.slice(at, cursor.at)
}

/** Shell syntax for a word that is exactly this text. */
export function quote(text: string): string {
  const isPlain = /^[\p{L}\p{N}_@%+=:,./^-]+$/u.test(text) && !ASSIGNMENT.test(text)
  return isPlain ? text : `'${text.replaceAll("'", "'\\''")}'`
}

/** The text of `$(cat <<'EOF' … )`, which is how agents write a commit message. */
function readCatOutput(cursor: Cursor): string | undefined {
  const delimiter = take(cursor, CAT_OPENS)?.split(/['"]/)[1]
  if (!delimiter) return undefined
  // Inside a substitution, bash can end the document at any line that starts with the delimiter.
  const end = cursor.line.indexOf(`\n${delimiter}`, cursor.at)
  if (end < 0) throw new Unsure('expansion')
  const lines = cursor.line.slice(cursor.at + 1, end).split('\n')
  cursor.at = end + 1 + delimiter.length
  if (!take(cursor, CAT_CLOSES)) throw new Unsure('expansion')
  while (lines.at(-1) === '') lines.pop()
  return lines.join('\n')
}

function readDoubleQuoted(cursor: Cursor): string | undefined {
  if (!take(cursor, DOUBLE_QUOTE)) return undefined
  let text = ''
  while (!take(cursor, DOUBLE_QUOTE)) {
    const escaped = take(cursor, ESCAPED_IN_DOUBLE_QUOTES)?.slice(1).replace('\n', '')
    const piece = escaped ?? take(cursor, IN_DOUBLE_QUOTES) ?? readCatOutput(cursor)
    if (piece === undefined) throw new Unsure(take(cursor, EXPANSION) ? 'expansion' : 'unreadable')
    text += piece
  }
  return text
}

function readQuoted(cursor: Cursor): string | undefined {
  const quoted = take(cursor, SINGLE_QUOTED)?.slice(1, -1)
  return quoted ?? take(cursor, ESCAPED)?.slice(1) ?? readDoubleQuoted(cursor)
}

/** Reads the word at the cursor, if one starts there. */
export function readWord(cursor: Cursor): Word | undefined {
  const plain = take(cursor, PLAIN_WORD)
  if (plain) return { typed: plain, text: plain, spelling: plain, expands: false }
  const start = cursor.at
  let text = ''
  let unquoted = ''
  for (;;) {
    const bare = take(cursor, UNQUOTED)
    const piece = bare ?? readQuoted(cursor)
    if (piece === undefined) break
    text += piece
    unquoted += bare ?? ''
  }
  if (cursor.at === start) return undefined
  const typed = cursor.line.slice(start, cursor.at)
  const expands = /[*?[{]/.test(unquoted)
  const quotesMatter = expands || unquoted.includes('~') || ASSIGNMENT.test(typed)
  return { typed, text, spelling: quotesMatter ? typed : quote(text), expands }
}
