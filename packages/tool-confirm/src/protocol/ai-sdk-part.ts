import { claimOf } from '../core/approval/claim.ts'
import type { Outcome } from '../core/types.ts'
import { type Ending, latestNote, type Note, readTag, type Word, writeNote } from './ai-sdk-note.ts'

/** What the page alone knows about a call. It is kept in the part, so that it survives a reload. */
export interface Mark {
  /** An allow was sent, and nothing came back. */
  unsure?: boolean
  /** The page ended the call, and wrote the part's result itself. */
  ended?: Outcome['status']
  /** That ending is the server's word, heard before this copy of the message was loaded. */
  confirmed?: boolean
  execution?: Outcome['execution']
}

/** A static or dynamic tool part of a UI message, as far as approvals go. */
export interface Part {
  type: string
  state: string
  toolCallId: string
  toolName?: string
  input?: unknown
  output?: unknown
  preliminary?: boolean
  errorText?: string
  providerExecuted?: boolean
  callProviderMetadata?: unknown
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

/** Said to the model. */
export const MAY_HAVE_RUN = 'The tool may have run, but no result came back.'

/** A part's tool. */
export function toolNameOf(part: Part): string {
  return part.toolName ?? part.type.slice('tool-'.length)
}

/** The id of a part's approval. On version 6, a call that nobody was asked about has it only in its tag. */
export function approvalIdOf(part: Part): string | undefined {
  return part.approval?.id ?? readTag(part.callProviderMetadata)?.approvalId
}

/** The gate's note on a part. */
export function noteOn(part: Part): Note | undefined {
  return latestNote(
    approvalIdOf(part),
    part.approval?.signature,
    readTag(part.callProviderMetadata),
  )
}

function markOn(part: Part): Mark {
  return part.toolMetadata?.toolConfirmV1 ?? {}
}

/** The part with this mark in place of its own. */
export function marked(part: Part, mark: Mark): Part {
  return { ...part, toolMetadata: { ...part.toolMetadata, toolConfirmV1: mark } }
}

/** Whether the call still lacks the result without which the model takes no further turn. */
export function isUnfinished({ state, providerExecuted, preliminary }: Part): boolean {
  if (state === 'input-available') return !providerExecuted
  return state.startsWith('approval') || (state === 'output-available' && preliminary === true)
}

/** Whether a part's result was written in place of the tool's, which may yet be learned. */
export function isProvisional(part: Part): boolean {
  return markOn(part).ended !== undefined || noteOn(part)?.provisional === true
}

/** Whether anything may have let the call through. */
export function mayHaveRun(part: Part): boolean {
  const { approval } = part
  return !approval || !!(markOn(part).unsure || (approval.approved ?? approval.isAutomatic))
}

function executionShown(part: Part): Outcome['execution'] {
  if (isUnfinished(part) || isProvisional(part)) return undefined
  if (part.state === 'output-available') return 'done'
  return part.state === 'output-error' ? 'failed' : undefined
}

function endingByGate(part: Part, word: Ending): Ending {
  if (!word.by) return { status: 'unknown', confirmed: false, reason: word.reason }
  return word.status === 'allowed'
    ? { ...word, execution: word.execution ?? executionShown(part) }
    : word
}

/** The ending that the SDK's own fields show. */
function endingBySdk(part: Part): Ending | undefined {
  const { state, approval } = part
  const hasResult = state.startsWith('output')
  if (!approval) return hasResult ? { status: 'unknown', confirmed: false } : undefined
  const { approved, reason, isAutomatic } = approval
  if (!hasResult && (!isAutomatic || approved === undefined)) return undefined
  const by = isAutomatic ? 'policy' : undefined
  const isDenied = state === 'output-denied' || (approved === false && state !== 'output-available')
  if (!isDenied) return { status: 'allowed', by, execution: executionShown(part) }
  if (markOn(part).unsure) return { status: 'unknown', confirmed: false }
  // A server may deny on resume what the person has allowed.
  return approved ? { status: 'denied', by: 'policy' } : { status: 'denied', by, reason }
}

/** How an approval ended, if the history shows it. An answer that was merely sent shows nothing. */
export function outcomeInPart(part: Part): Outcome | undefined {
  const approvalId = approvalIdOf(part)
  if (approvalId === undefined) return undefined
  const word = noteOn(part)?.outcome
  if (word) return { ...endingByGate(part, word), approvalId }
  const { ended, confirmed, execution } = markOn(part)
  if (ended)
    return { approvalId, status: ended, execution, ...(!confirmed && { confirmed: false }) }
  const ending = endingBySdk(part)
  return ending && { ...ending, approvalId }
}

/** Whether a person can still answer. */
export function awaitsAnswer(part: Part): boolean {
  return !!part.approval && !part.approval.isAutomatic && !outcomeInPart(part)
}

/** What the model is told about a call that has no result. It claims what the card claims. */
export function textForModel(ending: Ending): string {
  switch (claimOf(ending as Outcome)) {
    case 'ended-here':
      return `The approval was ${ending.status} in this chat before an answer was sent. No result came back.`
    case 'not-run': {
      const how = ending.status === 'allowed' ? 'allowed and then stopped' : ending.status
      return `The call was ${how}, so the tool did not run. ${ending.reason ?? ''}`.trim()
    }
    case 'done':
      return 'This call was allowed and already ran. Its result did not reach this chat.'
    case 'failed':
      return 'This call was allowed, and already ran and failed.'
    default:
      return MAY_HAVE_RUN
  }
}

/**
 * The part with a text as its result. It is an error and no denial, which would claim that the tool
 * did not run, and which some apps take for an answer to post. The SDK admits an error only beside
 * `approved: true`.
 */
function withText(part: Part, errorText: string, note: Note | undefined): Part {
  const { output: _output, preliminary: _preliminary, ...rest } = part
  const id = approvalIdOf(part)
  const signature = note && { signature: writeNote(note) }
  const approval = id !== undefined && {
    approval: { ...part.approval, id, approved: true, ...signature },
  }
  return { ...rest, ...approval, state: 'output-error', errorText }
}

function endingHere(part: Part): Ending {
  if (mayHaveRun(part)) return { status: 'unknown', confirmed: false }
  const isOverdue = (noteOn(part)?.expiresAt ?? Infinity) <= Date.now()
  return { status: isOverdue ? 'expired' : 'cancelled', confirmed: false }
}

/**
 * The part with a result that says what is known, so that the next turn can go ahead. `known` is
 * what the page has heard of the call apart from this part.
 */
export function closed(part: Part, known?: Ending): Part {
  if (!isUnfinished(part)) return part
  const ending = (part.approval && outcomeInPart(part)) ?? known ?? endingHere(part)
  const note = noteOn(part)
  const { status, execution } = ending
  const confirmed = (ending.confirmed !== false && status !== 'unknown') || undefined
  const text = withText(part, textForModel(ending), note && { ...note, provisional: true })
  return marked(text, { ...markOn(part), ended: status, confirmed, execution })
}

/** The part as the gate's word leaves it. */
export function withWord(
  part: Part,
  { approvalId, outcome, message, result, provisional }: Word,
): Part {
  const { toolConfirmV1: _mark, ...toolMetadata } = part.toolMetadata ?? {}
  const { choices = [], session, scope } = noteOn(part) ?? {}
  const input = outcome.editedArgs === undefined ? part.input : outcome.editedArgs
  const plain = { ...part, input, ...(part.toolMetadata && { toolMetadata }) }
  const told = withText(plain, message, { choices, session, scope, outcome, provisional })
  const { errorText: _text, ...rest } = told
  if (result) return { ...rest, state: 'output-available', output: result.value }
  if (outcome.status !== 'denied') return told
  const approval = { ...told.approval, id: approvalId, approved: false, reason: message }
  return { ...rest, state: 'output-denied', approval }
}
