import type { CallRecord, Ending, Offer, Part } from './types.ts'

/** A record of format 1, in which the offer's fields lay beside the others. */
export interface Note extends Offer, Omit<CallRecord, 'answer' | 'refusal'> {
  session?: string
  scope?: string
  editable?: boolean
  answer?: string | null
  edit?: { choiceId: string; args: unknown }
  keepWaiting?: string[]
}

/** What format 1 kept in a part's `toolMetadata`. */
interface Mark extends Pick<Ending, 'confirmed' | 'execution'> {
  unsure?: boolean
  ended?: Ending['status']
}

function answerIn({ answer, edit, keepWaiting }: Note): CallRecord['answer'] {
  if (typeof answer !== 'string') return answer
  return { choiceId: edit?.choiceId ?? answer, editedArgs: edit?.args, keepWaiting }
}

/** The record for a note. */
export function fromNote(note: Note): CallRecord {
  const { choices, message, repeat, alwaysAsks, pattern, approvers, expiresAt, editable } = note
  const { session, scope, outcome, provisional, dynamic, restates, runsOnPage } = note
  const accepts = { reason: true, editedArgs: editable }
  const asking = { message, repeat, alwaysAsks, pattern, approvers, expiresAt, accepts }
  return {
    offer: choices && { choices, ...asking },
    run: session && scope ? { session, scope } : undefined,
    answer: answerIn(note),
    // An outcome without `by` meant that the gate had no record.
    outcome: !outcome || outcome.by ? outcome : { status: 'unknown', reason: outcome.reason },
    provisional,
    dynamic,
    restates,
    runsOnPage,
  }
}

/** A marked part without its mark, and what that said. */
export function takeMark(part: Part): { plain: Part; marked: CallRecord } | undefined {
  const { toolMetadata, ...rest } = part as Part & { toolMetadata?: { toolConfirmV1?: Mark } }
  const { toolConfirmV1: mark, ...others } = toolMetadata ?? {}
  if (!mark) return undefined
  const plain = Object.keys(others).length > 0 ? { ...rest, toolMetadata: others } : rest
  const { unsure, ended: status, confirmed = false, execution } = mark
  const ending = status && { outcome: { status, confirmed, execution }, provisional: true }
  return { plain, marked: { unsure, ...ending } }
}
