/** A place in a line that is being read. It only moves forward. */
export interface Cursor {
  readonly line: string
  at: number
}

/** Matches a sticky pattern at the cursor, and moves past the match. */
export function take(cursor: Cursor, pattern: RegExp): RegExpExecArray | null {
  pattern.lastIndex = cursor.at
  const match = pattern.exec(cursor.line)
  if (match) cursor.at = pattern.lastIndex
  return match
}
