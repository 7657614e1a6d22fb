import type { ProviderMetadata, TextStreamPart, ToolSet } from 'ai'
import { encode, TAG, tagIn } from '../../protocol/call-record/codec.ts'
import type { CallRecord, Tag } from '../../protocol/call-record/types.ts'
import { recordFor } from './record.ts'
import type { SdkTraits } from './sdk-traits.ts'
import type { Call, PageCopy, Replay, Ticket, Turn } from './ticket.ts'

/** A part of a `streamText` stream. */
export type StreamPart = TextStreamPart<ToolSet>

/** Provider metadata with these fields in its tag. */
export function tagged(metadata: ProviderMetadata | undefined, tag: Tag): ProviderMetadata {
  return { ...metadata, [TAG]: { ...tagIn(metadata), ...tag } }
}

/** A call as a stream part names it. */
function named(
  { toolCallId, toolName, input }: Call,
  { dynamic }: PageCopy,
): Call & { dynamic?: true } {
  return { toolCallId, toolName, input, ...(dynamic && { dynamic }) }
}

/**
 * The parts that put the gate's word on a call that the page already has. Where the SDK drops the
 * signature, or the arguments can be edited, the call itself is sent again.
 */
function wordParts(
  traits: SdkTraits,
  call: Call,
  onPage: PageCopy,
  { approvalId, message }: { approvalId: string; message?: string },
  record: CallRecord,
): StreamPart[] {
  const toolCall = { type: 'tool-call', ...named(call, onPage) } as StreamPart & {
    type: 'tool-call'
  }
  const signature = encode(record)
  const request = { type: 'tool-approval-request', approvalId, toolCall, signature } as const
  if (!record.outcome) return [request]
  const approved = record.outcome.status === 'allowed'
  const reason = approved ? undefined : message
  const response = {
    type: 'tool-approval-response',
    approvalId,
    toolCall,
    approved,
    reason,
  } as const
  const parts: StreamPart[] = traits.takesResponses ? [request, response] : []
  if (!onPage.canRestate) return parts
  const providerMetadata = tagged(onPage.providerMetadata, { approvalId, note: signature })
  return [{ ...toolCall, providerMetadata }, ...parts]
}

/** The gate's word on a ticket. One that waits gets its request back. */
export function acknowledge(turn: Turn, ticket: Ticket, onPage: PageCopy): StreamPart[] {
  return wordParts(turn.traits, ticket.call, onPage, ticket.state, recordFor(turn, ticket))
}

/** The part that ends a call with a message in place of a result. */
export function errorPart(call: Call, onPage: PageCopy, message: string | undefined): StreamPart {
  return { type: 'tool-error', ...named(call, onPage), error: new Error(message) } as StreamPart
}

/** The part that ends a call unrun. Version 6 cannot take back the page's yes, and a denial needs a no. */
export function denialPart(
  traits: SdkTraits,
  call: Call,
  onPage: PageCopy,
  message: string | undefined,
): StreamPart {
  if (onPage.approved && !traits.takesResponses) return errorPart(call, onPage, message)
  return { type: 'tool-output-denied', toolCallId: call.toolCallId, toolName: call.toolName }
}

/** The word on a call that the SDK does not run, and its result. */
export function replay({ traits }: Turn, { call, onPage, word }: Replay): StreamPart[] {
  const { outcome, message, result, provisional } = word
  const ran = outcome.editedArgs === undefined ? call : { ...call, input: outcome.editedArgs }
  const record = { offer: { choices: [] }, outcome, provisional }
  const parts = wordParts(traits, ran, onPage, word, record)
  if (outcome.status !== 'allowed') return [...parts, denialPart(traits, ran, onPage, message)]
  if (!result) return [...parts, errorPart(ran, onPage, message)]
  return [
    ...parts,
    { type: 'tool-result', ...named(ran, onPage), output: result.value } as StreamPart,
  ]
}
