import { isRecord } from '../../core/values.ts'
import { type Fields, recordOf } from '../shared/fields.ts'

/** Fewer digits than this always survive `JSON.parse`. */
const LONG_DIGITS = /\d{16}/

/** An escape, a quote or a number: enough to tell which numbers stand outside a string. */
const QUOTE_OR_NUMBER = /\\.|"|-?\d[\d.eE+-]*/g

/** The value of JSON text with each integer that would be rounded as a string, if it has any. */
function parseExactly(json: string): unknown {
  if (!LONG_DIGITS.test(json)) return undefined
  let isInString = false
  const quoted = json.replace(QUOTE_OR_NUMBER, (token) => {
    if (token === '"') isInString = !isInString
    const losesDigits = /^-?\d{16,}$/.test(token) && String(Number(token)) !== token
    return losesDigits && !isInString ? `"${token}"` : token
  })
  try {
    return quoted === json ? undefined : JSON.parse(quoted)
  } catch {
    return undefined
  }
}

/**
 * A frame whose arguments and result have the very digits that the server holds. An integer too
 * long for a JavaScript number becomes a string. `text` is what the frame was parsed from.
 */
export function withExactDigits(frame: Fields, text = ''): Fields {
  const reread = parseExactly(text)
  const exact = isRecord(reread) ? reread : frame
  const { arguments_text } = frame
  const fromText = typeof arguments_text === 'string' ? parseExactly(arguments_text) : undefined
  if (exact === frame && fromText === undefined) return frame
  const args = fromText ?? exact.arguments
  const mended = { ...frame, arguments: args, edited_args: exact.edited_args, result: exact.result }
  if (JSON.stringify(args) === JSON.stringify(frame.arguments)) return mended
  // An edit would send those strings back in place of the integers.
  return { ...mended, accepts: { reason: !!recordOf(frame.accepts).reason } }
}
