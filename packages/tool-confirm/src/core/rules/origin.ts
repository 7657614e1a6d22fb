import { type Fields, MAX_TEXT } from './call-arguments.ts'
import { Unsure } from './unsure.ts'

/** URL parsers disagree about backslashes, credentials and blanks. */
const PLAIN_URL = /^https?:\/\/[^/?#@\\\s]+([/?#][^\\\s]*)?$/i

/** The origin of a URL, if every parser would find the same one. */
export function certainOrigin(url: string): string | undefined {
  try {
    return PLAIN_URL.test(url.trim()) ? new URL(url.trim()).origin : undefined
  } catch {
    return undefined
  }
}

/** The origin of a call's `url`. Throws `Unsure`. */
export function originOf({ url }: Fields): string {
  const text = typeof url === 'string' ? url : ''
  if (text.length > MAX_TEXT) throw new Unsure('too-long')
  const origin = certainOrigin(text)
  if (!origin) throw new Unsure('url')
  return origin
}
