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
