import type { UIMessage } from 'ai'
import { readNote, writeNote } from '../../../core/protocol/ai-sdk-note.ts'
import type { Answer, Outcome } from '../../../core/types.ts'

/** What the browser alone knows about a call. It is kept in the part, so that it survives a reload. */
interface Mark {
  /** An allow was sent, and nothing came back. */
  unsure?: boolean
  ended?: Outcome['status']
}

/** A static or dynamic tool part, as far as approvals go. */
export interface Part {
  type: string
  state: string
  toolCallId: string
  toolName?: string
  input?: unknown
  errorText?: string
  providerExecuted?: boolean
  toolMetadata?: { toolConfirmV1?: Mark }
  approval?: {
    id: string
    approved?: boolean
    reason?: string
    requestReason?: string
    isAutomatic?: boolean
    signature?: string
  }
}

/** Said to the person and to the model. */
export const MAY_HAVE_RUN = 'The tool may have run, but no result came back.'

function markOf(part: Part): Mark {
  return part.toolMetadata?.toolConfirmV1 ?? {}
}

function marked(part: Part, mark: Mark): Part {
  return {
    ...part,
    toolMetadata: { ...part.toolMetadata, toolConfirmV1: mark },
  }
}

/** A message's tool parts. */
export function toolParts(message: UIMessage | undefined): Part[] {
  return (message?.parts ?? []).filter((part) => 'toolCallId' in part) as Part[]
}

/** A message with each of its tool parts changed. */
export function mapParts(message: UIMessage, change: (part: Part) => Part): UIMessage {
  const parts = message.parts.map((part) => ('toolCallId' in part ? change(part as Part) : part))
  return { ...message, parts } as UIMessage
}

/** Whether the call still lacks the result without which the model takes no further turn. */
export function isUnfinished({ state, providerExecuted }: Part): boolean {
  return state.startsWith('approval') || (state === 'input-available' && !providerExecuted)
}

/** Whether anything may have let the call through. */
export function mayHaveRun(part: Part): boolean {
  const { approval } = part
  return !approval || !!(markOf(part).unsure || (approval.approved ?? approval.isAutomatic))
}

/** How an approval ended, if the history shows it. An answer that was merely sent shows nothing. */
export function recordedOutcome(part: Part): Outcome | undefined {
  const { state, approval } = part
  if (!approval) return undefined
  const { id: approvalId, approved, reason, isAutomatic } = approval
  const { unsure, ended } = markOf(part)
  const word = readNote(approval.signature)?.outcome
  if (word) return { ...word, approvalId, ...(unsure && !word.by && { status: 'unknown' }) }
  if (ended) return { approvalId, status: ended }
  if (!state.startsWith('output') && (!isAutomatic || approved === undefined)) return undefined
  const by = isAutomatic ? 'policy' : undefined
  if (approved && state !== 'output-denied') return { approvalId, status: 'allowed', by }
  if (unsure) return { approvalId, status: 'unknown' }
  // A server may deny on resume what the person has allowed.
  return { approvalId, status: 'denied', ...(approved ? { by: 'policy' } : { by, reason }) }
}

/** Whether a person can still answer. */
export function awaitsAnswer(part: Part): boolean {
  return !!part.approval && !part.approval.isAutomatic && !recordedOutcome(part)
}

/** The part with a result that says what is known, so that the next turn can go ahead. */
export function closed(part: Part): Part {
  if (!isUnfinished(part)) return part
  const { approval } = part
  if (mayHaveRun(part)) {
    const failed = { state: 'output-error', errorText: MAY_HAVE_RUN }
    const allowed = approval && { approval: { ...approval, approved: true } }
    return marked({ ...part, ...failed, ...allowed }, { ...markOf(part), ended: 'unknown' })
  }
  const ended =
    (readNote(approval!.signature)?.expiresAt ?? Infinity) <= Date.now() ? 'expired' : 'cancelled'
  const reason = `The call was ${ended}, so the tool did not run.`
  const denied = { ...approval!, approved: false, reason }
  return marked({ ...part, state: 'output-denied', approval: denied }, { ended })
}

/** The part without any answer that it holds. It remembers that an allow may have arrived. */
export function reopened(part: Part): Part {
  const { approved: _approved, reason: _reason, ...approval } = part.approval!
  const asking = { ...part, state: 'approval-requested', approval }
  return mayHaveRun(part) ? marked(asking, { unsure: true }) : asking
}

/** The part as a resume posts it. No answer means that its wait has ended. */
export function answered(part: Part, answer: Answer | undefined): Part {
  const note = readNote(part.approval!.signature)
  const approved = answer?.choice.effect === 'allow'
  const warns = !note && !approved && mayHaveRun(part)
  const approval = {
    ...part.approval!,
    approved,
    reason: warns
      ? `${MAY_HAVE_RUN} Do not run it again. ${answer?.reason ?? ''}`.trim()
      : answer?.reason,
    ...(note && { signature: writeNote({ ...note, answer: answer?.choice.id ?? null }) }),
  }
  return { ...reopened(part), state: 'approval-responded', approval }
}
