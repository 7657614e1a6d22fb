/** How a value is spelled in a story's code. */
export interface Spelling {
  code: string
  /** Statements that the code needs above it, such as an import. */
  needs: string[]
}

const spellings = new Map<unknown, Spelling>()

/** Says how to write a value that has no literal, such as a function, or whose literal is huge. */
export function written<Value>(value: Value, code: string, ...needs: string[]): Value {
  spellings.set(value, { code, needs })
  return value
}

/** What `written` was told about a value. */
export function spellingOf(value: unknown): Spelling | undefined {
  return spellings.get(value)
}
