import type { Choice, Outcome } from '../types.ts'

/**
 * What the gate and the browser tell each other about one AI SDK approval. It travels as the
 * approval's `signature`: the SDK carries that both ways, stores it, and shows it to neither the
 * model nor the person. The gate trusts nothing in a note that comes back.
 */
export interface Note {
  choices?: Choice[]
  repeat?: boolean
  expiresInMs?: number
  /** The deadline on the server's clock, for a history that is restored later. */
  expiresAt?: number
  /** The gate's word. Without `by`, the gate has no record of the approval. */
  outcome?: Omit<Outcome, 'approvalId'>
  /** From the browser: the id of the chosen choice, or `null` if the wait ended unanswered. */
  answer?: string | null
}

/** A note as a signature. The number is the version of the format. */
export function writeNote(note: Note): string {
  return JSON.stringify({ toolConfirm: 1, ...note })
}

/** The note in a signature, unless it is some other server's signature. */
export function readNote(signature: string | undefined): Note | undefined {
  try {
    const note = JSON.parse(signature!) as Note & { toolConfirm: unknown }
    return note.toolConfirm === 1 ? note : undefined
  } catch {
    return undefined
  }
}
