import type { ProviderMetadata, TextStreamPart, ToolSet } from 'ai'
import { encode, TAG, tagIn } from '../../protocol/call-record/codec.ts'
import type { CallRecord, Tag, Word } from '../../protocol/call-record/types.ts'
import { recordFor } from './record.ts'
import type { PageCall, Ticket, Turn } from './turn.ts'

/** A part of a `streamText` stream. */
export type StreamPart = TextStreamPart<ToolSet>

/** Provider metadata with these fields in its tag. */
export function tagged(metadata: ProviderMetadata | undefined, tag: Tag): ProviderMetadata {
  return { ...metadata, [TAG]: { ...tagIn(metadata), ...tag } }
}

function partFor(call: PageCall, type: StreamPart['type'], fields?: object): StreamPart {
  const { toolCallId, toolName, input, dynamic } = call
  return { type, toolCallId, toolName, input, ...(dynamic && { dynamic }), ...fields } as StreamPart
}

/**
 * The parts that put the gate's word on a call that the page already has. Where the SDK drops the
 * signature, or the arguments can be edited, the call itself is sent again.
 */
function wordParts(
  { traits }: Turn,
  call: PageCall,
  { approvalId, message }: { approvalId: string; message?: string },
  record: CallRecord,
): StreamPart[] {
  const signature = encode(record)
  const approval = { approvalId, toolCall: partFor(call, 'tool-call') }
  const request = { type: 'tool-approval-request', ...approval, signature } as StreamPart
  if (!record.outcome) return [request]
  const approved = record.outcome.status === 'allowed'
  const reason = approved ? undefined : message
  const response = { type: 'tool-approval-response', ...approval, approved, reason } as StreamPart
  const parts = traits.takesResponses ? [request, response] : []
  const providerMetadata = tagged(call.providerMetadata, { approvalId, note: signature })
  return call.canRestate ? [partFor(call, 'tool-call', { providerMetadata }), ...parts] : parts
}

/** The gate's word on a ticket. One that waits gets its request back. */
export function acknowledge(turn: Turn, ticket: Ticket): StreamPart[] {
  return wordParts(turn, ticket.call, ticket.state, recordFor(turn, ticket))
}

/** The part that ends a call with a message in place of a result. */
export function errorPart(call: PageCall, message?: string): StreamPart {
  return partFor(call, 'tool-error', { error: new Error(message) })
}

/** The part that ends a call unrun. Version 6 cannot take back the page's yes, and a denial needs a no. */
export function denialPart({ traits }: Turn, call: PageCall, message?: string): StreamPart {
  if (call.approved && !traits.takesResponses) return errorPart(call, message)
  return { type: 'tool-output-denied', toolCallId: call.toolCallId, toolName: call.toolName }
}

/** The word on a call that the SDK does not run, and its result. */
export function replay(turn: Turn, call: PageCall, word: Word): StreamPart[] {
  const { outcome, message, result, provisional } = word
  const parts = wordParts(turn, call, word, { offer: { choices: [] }, outcome, provisional })
  if (outcome.status !== 'allowed') return [...parts, denialPart(turn, call, message)]
  if (!result) return [...parts, errorPart(call, message)]
  return [...parts, partFor(call, 'tool-result', { output: result.value })]
}
