/** The length of a name or a one-line note. */
const SHORT_TEXT = 120

/** The start of a text, cut neither inside a character nor inside a line break. */
export function startOf(text: string, length: number): string {
  return text.slice(0, length).replace(/[\r\p{Cs}]$/u, '')
}

/** A long text, cut short. */
export function clip(text: string, length: number = SHORT_TEXT): string {
  return text.length > length ? `${startOf(text, length)}…` : text
}

/** A title or a label from elsewhere, as one short line. Empty if it is no text. */
export function oneLine(text: unknown, length?: number): string {
  return typeof text === 'string' ? clip(text.trim(), length).replace(/[ \t\r\n]+/g, ' ') : ''
}

/** A text, in quotes if it is empty or has a blank at either end, which nobody could see. */
export function withEdges(text: string): string {
  return /^\s|\s$|^$/.test(text) ? `"${text}"` : text
}
