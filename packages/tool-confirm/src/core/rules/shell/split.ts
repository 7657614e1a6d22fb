import { Unsure } from '../unsure.ts'
import { type Cursor, quote, readWord, take, type Word } from './words.ts'

/** One simple command of a line. */
export interface Command {
  /** What joins it to the command before. A line break, and the start of the line, count as `;`. */
  after: ';' | '&&' | '||' | '|'
  words: Word[]
  /** Its redirections to and from files, and its here-documents with their bodies, spelled out. */
  redirections: string[]
}

interface HereDocument {
  command: Command
  /** Its place among the command's redirections. */
  index: number
  delimiter: string
  stripsTabs: boolean
}

/** Blanks, a line continuation that does not join two halves of a word, and a comment. */
const SPACE = /(?:[ \t]|\\\n(?=[ \t])|(?<=[ \t\n|&;])\\\n)*(?:#[^\n]*)?/y
const SEPARATOR = /&&|\|\||\|&?|;(?!&)|\n/y
const REDIRECTION = /&>>?|\d*(?:<<[<-]?|[<>]&|<>|>[>|]?|<)/y
const NOT_A_FILE = /^([12]?>& [12]|([12&]?>>?|<) \/dev\/null)$/
const BODY_LINE = /[^\n]*\n?/y

/** Why reading stopped at the cursor. */
function obstacle({ line, at }: Cursor): Unsure {
  const next = line.charAt(at)
  if (/[$`]/.test(next) || /^[<>]\($/.test(line.slice(at - 1, at + 1))) {
    return new Unsure('expansion')
  }
  if (/[()&]/.test(next)) return new Unsure('compound')
  return new Unsure(/[^\S\n]/.test(next) ? 'control-character' : 'unreadable')
}

function readRedirection(
  cursor: Cursor,
  command: Command,
  open: HereDocument[],
): string | undefined {
  const start = cursor.at
  const operator = take(cursor, REDIRECTION)
  if (!operator) return undefined
  // `{name}>file` sets a variable.
  if (cursor.line[start - 1] === '}') throw new Unsure('expansion')
  take(cursor, SPACE)
  const target = readWord(cursor)
  if (!target) throw obstacle(cursor)
  if (/^\d*<<-?$/.test(operator)) {
    if (!/['"\\]/.test(target.typed) || /[$\n]/.test(target.typed)) throw new Unsure('expansion')
    const index = command.redirections.push(operator) - 1
    open.push({ command, index, delimiter: target.text, stripsTabs: operator.endsWith('-') })
  } else {
    const redirection = `${operator} ${target.spelling}`
    if (!NOT_A_FILE.test(redirection)) command.redirections.push(redirection)
  }
  return operator
}

function readBody(cursor: Cursor, { command, index, delimiter, stripsTabs }: HereDocument): void {
  let body = ''
  while (cursor.at < cursor.line.length) {
    const typed = take(cursor, BODY_LINE)!.replace('\n', '')
    const line = stripsTabs ? typed.replace(/^\t+/, '') : typed
    if (line === delimiter) {
      command.redirections[index] += ` ${quote(body)}`
      return
    }
    body += `${line}\n`
  }
  throw new Unsure('unreadable')
}

/** Reads words and redirections up to the next separator. Gives nothing if there are none. */
function readCommand(
  cursor: Cursor,
  after: Command['after'],
  open: HereDocument[],
): Command | undefined {
  const command: Command = { after, words: [], redirections: [] }
  let mayHaveEnded = false
  for (let isEmpty = true; cursor.at < cursor.line.length; isEmpty = false) {
    take(cursor, SPACE)
    const operator = readRedirection(cursor, command, open)
    if (operator) {
      // To `sh`, `a &>f b` is a background job and then another command.
      mayHaveEnded ||= operator.startsWith('&')
      continue
    }
    const word = readWord(cursor)
    if (!word) return isEmpty ? undefined : command
    if (mayHaveEnded) throw new Unsure('compound')
    // Shells differ on where a waiting here-document starts if a word spans lines.
    if (open.length > 0 && word.typed.includes('\n')) throw new Unsure('unreadable')
    command.words.push(word)
  }
  return command
}

/**
 * Splits a line into its simple commands, in time linear in its length. It knows a small, certain
 * subset of bash's grammar, and throws `Unsure` at anything else. Keywords come back as words.
 */
export function splitLine(line: string): Command[] {
  const cursor = { line, at: 0 }
  const commands: Command[] = []
  const open: HereDocument[] = []
  let after: Command['after'] = ';'
  while (cursor.at < line.length) {
    const command = readCommand(cursor, after, open)
    if (command) {
      commands.push(command)
      after = ';'
    }
    const separator = take(cursor, SEPARATOR)
    if (separator === '\n') {
      for (const document of open.splice(0)) readBody(cursor, document)
    } else if (separator) {
      if (!command) throw new Unsure('unreadable')
      after = separator === '|&' ? '|' : (separator as Command['after'])
    } else if (cursor.at < line.length) throw obstacle(cursor)
  }
  if (after !== ';' || open.length > 0 || commands.length === 0) throw new Unsure('unreadable')
  return commands
}
