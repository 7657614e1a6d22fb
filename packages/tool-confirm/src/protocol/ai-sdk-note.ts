import type { ApprovalRequest, Choice, Outcome } from '../core/types.ts'
import { isRecord } from '../core/values.ts'

/** How an approval ended, apart from its id. */
export type Ending = Omit<Outcome, 'approvalId'>

/**
 * What the gate and the page tell each other about one AI SDK approval. It travels as the
 * approval's `signature`: the SDK carries that both ways, stores it, and shows it to neither the
 * model nor the person. The gate trusts nothing in a note that comes back. It is a stored format,
 * so it only gains fields.
 */
export interface Note extends Pick<
  ApprovalRequest,
  'message' | 'repeat' | 'alwaysAsks' | 'pattern' | 'approvers'
> {
  choices?: Choice[]
  expiresInMs?: number
  /** The deadline on the server's clock, for a history that is restored later. */
  expiresAt?: number
  /** The gate's session and scope, to which Stop goes. */
  session?: string
  scope?: string
  editable?: boolean
  /** The call's part is a `dynamic-tool`. */
  dynamic?: boolean
  /** The gate may send the call again. With `last-step`, no step may follow it, or it shows twice. */
  restates?: 'last-step' | 'any-step'
  /** The gate has no part in this approval: the page runs the tool. */
  runsOnPage?: boolean
  /** Why the gate did not take the last answer. The call still waits. */
  refusal?: string
  /** The gate's word. The first release left out `by` where the gate had no record. */
  outcome?: Ending
  /** The part's result only stands in for the tool's, so the gate may know better. */
  provisional?: boolean

  /** From the page: the id of the chosen choice, or `null` if the wait ended with no answer here. */
  answer?: string | null
  /** From the page: the choice and the arguments of an answer that is `EDITED`. */
  edit?: { choiceId: string; args: unknown }
  /** From the page: the calls that a new rule must leave waiting. */
  keepWaiting?: string[]
  /** From a page that knows `restates` and `refusal`. */
  pageVersion?: 2
}

/** The `answer` of an edit. A gate that knows no edits refuses it, and so does not run the original. */
export const EDITED = 'allow_edited'

/** What the gate knows of a call that the history has no true result for. */
export interface Word {
  approvalId: string
  outcome: Ending
  /** What the model is told. */
  message: string
  /** The tool's value, if the gate kept it. */
  result?: { value: unknown }
  /** The tool has started and not finished. */
  provisional?: boolean
}

/**
 * What the gate adds to a part's provider metadata. Unlike a note, it outlives the answer on older
 * SDKs, and it can tell of calls in earlier messages. Both texts are JSON.
 */
export interface Tag {
  approvalId?: string
  note?: string
  /** A list of words. */
  learned?: string
}

/** The key of a tag in provider metadata. Its number is the version of the format. */
export const TAG = 'toolConfirmV1'

function parse(json: string | undefined): unknown {
  try {
    return json === undefined ? undefined : JSON.parse(json)
  } catch {
    return undefined
  }
}

/** A note as a signature. The number is the version of the format. */
export function writeNote(note: Note): string {
  return JSON.stringify({ toolConfirm: 1, ...note })
}

/** The note in a signature, unless it is some other server's signature. */
export function readNote(signature: string | undefined): Note | undefined {
  const note = parse(signature)
  return isRecord(note) && note.toolConfirm === 1 ? note : undefined
}

/** The tag in a part's provider metadata. */
export function readTag(metadata: unknown): Tag | undefined {
  const tag = isRecord(metadata) && metadata[TAG]
  return isRecord(tag) ? tag : undefined
}

/** The words in a tag. */
export function readLearned(tag: Tag | undefined): Word[] {
  const words = parse(tag?.learned)
  return Array.isArray(words) ? (words as Word[]).filter((word) => isRecord(word?.outcome)) : []
}

/** The later of a call's two notes. The tag's is later only where it has the gate's word. */
export function latestNote(
  approvalId: string | undefined,
  signature: string | undefined,
  tag: Tag | undefined,
): Note | undefined {
  const signed = readNote(signature)
  const tagged = tag?.approvalId === approvalId ? readNote(tag?.note) : undefined
  const isTagLater = tagged?.outcome && (!signed?.outcome || tagged.outcome.execution)
  return isTagLater ? tagged : (signed ?? tagged)
}
