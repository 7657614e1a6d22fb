import { attempt } from './unsure.ts'

/** URL parsers disagree about backslashes, credentials and blanks. */
const PLAIN_URL = /^https?:\/\/[^/?#@\\\s]+([/?#][^\\\s]*)?$/i

/** The origin of a URL, if every parser would find the same one. */
export function certainOrigin(url: string): string | undefined {
  return PLAIN_URL.test(url.trim()) ? attempt(() => new URL(url.trim()).origin) : undefined
}
