import type { StreamTextTransform, TextStreamPart, ToolSet } from 'ai'
import { type Note, writeNote } from '../../core/protocol/ai-sdk-note.ts'
import type { ApprovalState } from '../types.ts'
import { type Call, isFor, type Ticket } from './ticket.ts'

type Part = TextStreamPart<ToolSet>

function noteOf(state: ApprovalState): Note {
  const { status, choices, expiresInMs, repeat, by, reason, rule, decision, editedArgs } = state
  if (status === 'pending') {
    const expiresAt = expiresInMs === undefined ? undefined : Date.now() + expiresInMs
    return { choices, repeat, expiresInMs, expiresAt }
  }
  return { choices, outcome: { status, by, reason, rule, editedArgs, choiceId: decision } }
}

/** The gate's word on a posted answer, in the only parts that change an approval on the client. */
function acknowledge({ call, state }: Ticket): Part[] {
  const { approvalId } = state
  const { toolCallId, toolName, input } = call
  const toolCall = { type: 'tool-call', toolCallId, toolName, input, dynamic: true } as const
  const approved = state.status === 'allowed'
  const reason = approved ? undefined : state.message
  return [
    { type: 'tool-approval-request', approvalId, toolCall, signature: writeNote(noteOf(state)) },
    { type: 'tool-approval-response', approvalId, toolCall, approved, reason },
  ]
}

/** Puts the gate's ids, choices and outcomes into the stream. */
export function announce(tickets: Ticket[], resumed: Ticket[]): StreamTextTransform<ToolSet> {
  // Out here, because the SDK makes the transform anew for each retry.
  const unsent = resumed.flatMap(acknowledge)
  const ticketOf = (call: Call): Ticket | undefined => tickets.findLast((one) => isFor(one, call))

  function rewrite(part: Part): Part[] {
    if (part.type === 'start') return [part, ...unsent.splice(0)]
    if (part.type === 'tool-result' && part.preliminary) {
      const ticket = ticketOf(part)
      return ticket && !ticket.streams ? [] : [part]
    }
    if (part.type !== 'tool-approval-request' && part.type !== 'tool-approval-response')
      return [part]
    const state = ticketOf(part.toolCall)?.state
    if (!state) return [part]
    const signature = part.type === 'tool-approval-request' && writeNote(noteOf(state))
    return [{ ...part, approvalId: state.approvalId, ...(signature && { signature }) }]
  }

  return () =>
    new TransformStream({
      transform(part, output) {
        for (const next of rewrite(part)) output.enqueue(next)
      },
    })
}
