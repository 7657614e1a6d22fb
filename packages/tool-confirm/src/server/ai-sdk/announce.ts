import type { StreamTextTransform, ToolSet } from 'ai'
import { encode } from '../../protocol/call-record/codec.ts'
import type { RunName, Word } from '../../protocol/call-record/types.ts'
import { leaveTurn } from './earlier-turns.ts'
import { canGate } from './gateable.ts'
import { recordFor } from './record.ts'
import { CUT_SHORT } from './run-ticket.ts'
import type { Settled } from './settle-history.ts'
import { MOVED_ON } from './stored-history.ts'
import {
  acknowledge,
  denialPart,
  errorPart,
  replay,
  type StreamPart,
  tagged,
} from './stream-parts.ts'
import { masked } from './tool-failure.ts'
import { type Call, isFor, own, type Ticket, type Turn } from './turn.ts'

type PartOf<Type> = StreamPart & { type: Type }

/** Thrown from `prepareStep` to end a request before the model is called. The stream never shows it. */
export class Rest extends Error {
  override message = 'The turn rests, because the model has nothing to answer.'
}

/** The gate's side of a stream. */
interface Announcer {
  transform: StreamTextTransform<ToolSet>
  /** Whether the SDK has put the transform to use. */
  isListening: () => boolean
  /** Sends on the call that was held back for its ticket. */
  release: () => void
}

/**
 * Names the run on all that a reply begins, so that Stop can reach it before its first call. The
 * words go on the first text or call: no other part carries metadata on every SDK.
 */
function teller(run: RunName, words: Word[]): <Part extends StreamPart>(part: Part) => Part {
  const unsent = words.length > 0 ? [JSON.stringify(words)] : []
  const begun = new Map<string, string | undefined>()
  return (part) => {
    const { id = '', providerMetadata } = part as Partial<PartOf<'text-start'>>
    let learned = part.type === 'text-start' || part.type === 'tool-call' ? unsent.pop() : undefined
    if (/^(text|reasoning|tool-input)-start$/.test(part.type)) begun.set(id, learned)
    // Metadata on a later piece of a text replaces that of the first.
    else if (providerMetadata && begun.has(id)) learned = begun.get(id)
    else if (!learned) return part
    const tag = { ...run, ...(learned && { learned }) }
    return { ...part, providerMetadata: tagged(providerMetadata, tag) }
  }
}

/** Puts the gate's ids, choices and outcomes into the stream. */
export function createAnnouncer(turn: Turn, { replays, learned, isBehind }: Settled): Announcer {
  const { tickets, tools, traits } = turn
  const resumed = new Set(tickets)
  // On version 6 a call that is sent again is invalid until it has an output, so its word waits for that.
  const untold = new Set(
    tickets.filter(({ state }) => !traits.takesResponses && state.status !== 'pending'),
  )
  // Out here, because the SDK makes the transform anew for each retry.
  const unsent = [
    ...[...replays.values()].flatMap(([call, word]) => replay(turn, call, word)),
    ...tickets.flatMap((ticket) => (untold.has(ticket) ? [] : acknowledge(turn, ticket))),
  ]
  const tell = teller({ session: turn.who.session, scope: turn.run.scope }, learned)
  const partial = new Set<Ticket>()
  let output: TransformStreamDefaultController<StreamPart> | undefined
  let held: PartOf<'tool-call'> | undefined

  function findTicket(call: Call): Ticket | undefined {
    return tickets.findLast((one) => isFor(one, call))
  }

  function tagCall(part: PartOf<'tool-call'>): StreamPart {
    const ticket = findTicket(part)
    if (!ticket) return tell(part)
    const note = traits.keepsSignature ? {} : { note: encode(recordFor(turn, ticket)) }
    const reach = ticket.reaches?.length ? { reaches: ticket.reaches } : {}
    const tag = { approvalId: ticket.state.approvalId, ...note, ...reach }
    const call = tell({ ...part, providerMetadata: tagged(part.providerMetadata, tag) })
    ticket.call.providerMetadata = call.providerMetadata
    return call
  }

  function release(): void {
    const call = held
    held = undefined
    try {
      if (call) output?.enqueue(tagCall(call))
    } catch {
      // The reader has gone.
    }
  }

  function awaitsTicket(part: PartOf<'tool-call'>): boolean {
    return !part.invalid && !findTicket(part) && canGate(own(tools, part.toolName))
  }

  /** An output, after the gate's word if the page lacks that, or if the error is a stand-in. */
  function withWord(ticket: Ticket, part: StreamPart): StreamPart[] {
    return untold.delete(ticket) || ticket.standsIn ? [...acknowledge(turn, ticket), part] : [part]
  }

  function rewriteRequest(part: PartOf<'tool-approval-request'>): StreamPart {
    const { toolCall } = part
    const ticket = findTicket(toolCall)
    if (ticket) {
      const signature = encode(recordFor(turn, ticket))
      return { ...part, approvalId: ticket.state.approvalId, signature }
    }
    const runsOnPage = !toolCall.providerExecuted && !own(tools, toolCall.toolName)?.execute
    return runsOnPage ? { ...part, signature: encode({ runsOnPage }) } : part
  }

  function rewriteResponse(part: PartOf<'tool-approval-response'>): StreamPart[] {
    const ticket = findTicket(part.toolCall)
    if (!ticket) return [part]
    const response = { ...part, approvalId: ticket.state.approvalId }
    // Early releases of version 7 leave a call that they deny without an ending.
    return part.approved ? [response] : [response, denialPart(turn, ticket.call, part.reason)]
  }

  function rewriteDenial(part: PartOf<'tool-output-denied'>): StreamPart[] {
    const ticket = tickets.findLast(
      ({ call, state }) => call.toolCallId === part.toolCallId && state.status !== 'allowed',
    )
    if (ticket?.call.toolName !== part.toolName) return [part]
    if (!resumed.has(ticket)) return []
    return withWord(ticket, denialPart(turn, ticket.call, ticket.state.message))
  }

  function rewriteResult(part: PartOf<'tool-result' | 'tool-error'>): StreamPart[] {
    const ticket = findTicket(part)
    if (!ticket) return [part]
    const isPartial = part.type === 'tool-result' && part.preliminary
    // Every gated tool is a generator, so the SDK sends even a single output ahead as a partial one.
    if (isPartial && !ticket.streams) return []
    if (isPartial) partial.add(ticket)
    else partial.delete(ticket)
    return withWord(ticket, part)
  }

  /** Left as it is, a partial output would be stored as the result. */
  function cutShort(ticket: Ticket): StreamPart[] {
    return withWord({ ...ticket, standsIn: true }, errorPart(ticket.call, CUT_SHORT))
  }

  /** What stands in for the model's reply. An error keeps a page from posting its stale answer again. */
  function rest(): StreamPart[] {
    const id = 'learned'
    const text: StreamPart[] =
      learned.length > 0 ? [tell({ type: 'text-start', id }), { type: 'text-end', id }] : []
    return isBehind ? [...text, { type: 'error', error: new Error(MOVED_ON) }] : text
  }

  function rewrite(part: StreamPart): StreamPart[] {
    switch (part.type) {
      case 'start':
        return [part, ...unsent.splice(0)]
      case 'tool-call':
        if (!awaitsTicket(part)) return [tagCall(part)]
        held = part
        return []
      case 'tool-approval-request':
        return [rewriteRequest(part)]
      case 'tool-approval-response':
        return rewriteResponse(part)
      case 'tool-output-denied':
        return rewriteDenial(part)
      case 'tool-result':
      case 'tool-error':
        return rewriteResult(part)
      case 'abort':
        return [...[...partial].flatMap(cutShort), part]
      case 'finish':
        leaveTurn(turn)
        return [part]
      case 'error':
        return part.error instanceof Rest ? rest() : [part]
      default:
        return [tell(part)]
    }
  }

  const transformer: Transformer<StreamPart, StreamPart> = {
    start: (controller) => void (output = controller),
    transform(part, controller) {
      release()
      for (const next of rewrite(masked(turn, part))) controller.enqueue(next)
    },
    flush: release,
  }
  return { release, isListening: () => !!output, transform: () => new TransformStream(transformer) }
}
