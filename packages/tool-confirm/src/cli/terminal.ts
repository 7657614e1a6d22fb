import type { Readable, Writable } from 'node:stream'

/** Where the command reads and writes. */
export interface Terminal {
  input: Readable & { isTTY?: boolean }
  output: Writable & { hasColors?: () => boolean }
  errors: Writable
}

/** A backend's text on one line, with nothing in it that a terminal would obey or hide. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu,
    (character) => `\\u{${character.codePointAt(0)!.toString(16)}}`,
  )
}

/** A span of time, for a person. */
export function duration(ms: number): string {
  if (ms >= 120_000) return `${Math.round(ms / 60_000)} min`
  return `${ms >= 1000 ? Math.round(ms / 1000) : ms / 1000} s`
}
