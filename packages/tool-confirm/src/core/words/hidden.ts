/** Controls, invisible characters, unusual blanks and broken surrogates. */
const SUSPECT = /[\p{Cc}\p{DI}\p{Z}\p{Cs}\u2800\ufff9-\ufffb]/u

/** The places where ordinary text has them. */
const ORDINARY = [
  /[ \t\n\u3000]|\r\n/u,
  // Joined emoji, emoji styles and keycaps.
  /(?<=\p{ExtPict}[\ufe0f\p{EMod}]?)\u200d\p{ExtPict}|(?<=\p{ExtPict})[\ufe0e\ufe0f]|\ufe0f\u20e3/u,
  // Regional flags.
  /(?<=\u{1f3f4}[\u{e0061}-\u{e007a}]{0,5})[\u{e0061}-\u{e007a}]{0,5}\u{e007f}/u,
  // Joiners and direction marks after a letter of Hebrew, Arabic or an Indic script.
  /(?<=[\u0590-\u0dff])(?<!\u061c)[\u200c-\u200f]/u,
]

/** Matches, and captures, each hidden character. */
export const HIDDEN = new RegExp(
  `(?!${ORDINARY.map((pattern) => pattern.source).join('|')})(${SUSPECT.source})`,
  'gu',
)

/** Whether text holds a character that cannot be seen, or that changes how others are. */
export function hasHidden(text: string): boolean {
  return text.search(HIDDEN) >= 0
}

/** A character's code, such as `U+202E`. */
export function codeOf(character: string): string {
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`
}

/** Plain text with each hidden character replaced by its code, for where no element can go. */
export function spelledOut(text: string): string {
  return text.replace(HIDDEN, (character) => `<${codeOf(character)}>`)
}
