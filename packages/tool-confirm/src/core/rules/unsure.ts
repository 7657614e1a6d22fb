import type { AskReason } from './covered-part.ts'

/** Thrown where the text of a call does not say for certain what it will do. */
export class Unsure extends Error {
  readonly reason: AskReason

  constructor(reason: AskReason) {
    super(reason)
    this.reason = reason
  }
}

/** Why a call could not be read, given what reading it threw. */
export function reasonOf(error: unknown): AskReason {
  return error instanceof Unsure ? error.reason : 'unreadable'
}

/** What reading something gives, or `undefined` if that throws. */
export function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}
