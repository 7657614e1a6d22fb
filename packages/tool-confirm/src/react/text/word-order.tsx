import type { ReactNode } from 'react'

/** The blocks of the scripts that are written from right to left. */
const RTL = '\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}'
const RTL_WORD = new RegExp(`([${RTL}](?:[${RTL}]|[\u200c-\u200f])*)`, 'gu')
const STARTS_RTL = new RegExp(`^\\P{L}{0,20}[${RTL}]`, 'u')

/** Past this many pieces, an element for each would freeze the page. */
const MAX_PIECES = 2000

/** Whether text starts in a right-to-left script. */
export function startsRightToLeft(text: string): boolean {
  return STARTS_RTL.test(text)
}

/** Plain text whose right-to-left words are each set apart, so that neighbours do not swap places. */
export function inRunOrderText(text: string): string {
  return text.replace(RTL_WORD, '\u2066$1\u2069')
}

/** The same with elements, so that a selection copies no more than the text. */
export function inRunOrder(text: string): ReactNode {
  const pieces = text.split(RTL_WORD)
  if (pieces.length === 1) return text
  if (pieces.length > MAX_PIECES) return inRunOrderText(text)
  return pieces.map((piece, index) =>
    index % 2 ? (
      <bdi key={index} dir="ltr">
        {piece}
      </bdi>
    ) : (
      piece
    ),
  )
}
