import { type Fields, MAX_TEXT } from './call-arguments.ts'
import { Unsure } from './unsure.ts'

/** URL parsers disagree about backslashes, credentials and blanks. */
const PLAIN_URL = /^https?:\/\/[^/?#@\\\s]+([/?#][^\\\s]*)?$/i

/** The origin of a call's `url`. Throws unless every parser would find the same one. */
export function originOf({ url }: Fields): string {
  const text = typeof url === 'string' ? url : ''
  if (text.length > MAX_TEXT) throw new Unsure('too-long')
  if (!PLAIN_URL.test(text.trim())) throw new Unsure('url')
  return new URL(text.trim()).origin
}
