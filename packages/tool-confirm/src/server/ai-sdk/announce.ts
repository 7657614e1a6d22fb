import type { StreamTextTransform, ToolSet } from 'ai'
import { encode } from '../../protocol/call-record/codec.ts'
import type { RunName, Word } from '../../protocol/call-record/types.ts'
import {
  acknowledge,
  denialPart,
  errorPart,
  replay,
  type StreamPart,
  tagged,
} from './acknowledge.ts'
import { canGate, CUT_SHORT } from './gated-tool.ts'
import { own } from './host-policy.ts'
import { recordFor } from './record.ts'
import { MOVED_ON, type Settled } from './settle-history.ts'
import { type Call, isFor, type Ticket, type Turn } from './ticket.ts'
import { ToolFailure } from './tool-failure.ts'
import { leaveTurn } from './turns.ts'

type PartOf<Type> = StreamPart & { type: Type }

/** Thrown from `prepareStep` to end a request before the model is called. The stream never shows it. */
export class Rest extends Error {
  override message = 'The turn rests, because the model has nothing to answer.'
}

/** The gate's side of a stream. */
export interface Announcer {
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
function teller(run: RunName, words: Word[]): (part: StreamPart) => StreamPart {
  let unsent = words.length > 0 ? JSON.stringify(words) : undefined
  const begun = new Map<string, string | undefined>()
  return (part) => {
    const isBeginning = /^(text|reasoning|tool-input)-start$/.test(part.type)
    const { id = '', providerMetadata } = part as Partial<PartOf<'text-start'>>
    let learned: string | undefined
    if (part.type === 'text-start' || part.type === 'tool-call')
      [learned, unsent] = [unsent, undefined]
    if (isBeginning) begun.set(id, learned)
    // Metadata on a later piece of a text replaces that of the first.
    else if (providerMetadata && begun.has(id)) learned = begun.get(id)
    else if (!learned) return part
    const tag = { ...run, ...(learned && { learned }) }
    return { ...part, providerMetadata: tagged(providerMetadata, tag) } as StreamPart
  }
}

/** Puts the gate's ids, choices and outcomes into the stream. */
export function createAnnouncer(turn: Turn, { replays, learned, isBehind }: Settled): Announcer {
  const { tickets, tools, traits } = turn
  // On version 6 a call that is sent again is invalid until it has an output, so its word waits for that.
  const untold = new Set(
    tickets.filter(({ state }) => !traits.takesResponses && state.status !== 'pending'),
  )
  // Out here, because the SDK makes the transform anew for each retry.
  const unsent = [
    ...replays.flatMap((one) => replay(turn, one)),
    ...tickets
      .filter((ticket) => !untold.has(ticket))
      .flatMap((ticket) => acknowledge(turn, ticket, ticket.onPage!)),
  ]
  const tell = teller({ session: turn.who.session, scope: turn.run.scope }, learned)
  const copies = new Map(tickets.map((ticket) => [ticket, ticket.onPage!]))
  const partial = new Set<Ticket>()
  let output: TransformStreamDefaultController<StreamPart> | undefined
  let held: PartOf<'tool-call'> | undefined

  function findTicket(call: Call): Ticket | undefined {
    return tickets.findLast((one) => isFor(one, call))
  }

  function tagCall(part: PartOf<'tool-call'>): StreamPart {
    const ticket = findTicket(part)
    if (!ticket) return tell(part)
    const { approvalId } = ticket.state
    const note = traits.keepsSignature ? {} : { note: encode(recordFor(turn, ticket)) }
    const reach = ticket.reaches?.length ? { reaches: ticket.reaches } : {}
    const call = {
      ...part,
      providerMetadata: tagged(part.providerMetadata, { approvalId, ...note, ...reach }),
    }
    const { providerMetadata } = tell(call) as typeof call
    copies.set(ticket, {
      approved: true,
      dynamic: !!part.dynamic,
      canRestate: !traits.keepsSignature,
      providerMetadata,
    })
    return { ...call, providerMetadata }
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
    const tool = own(tools, part.toolName)
    return !!tool && canGate(tool) && !part.invalid && !findTicket(part)
  }

  function withWordFirst(ticket: Ticket, part: StreamPart): StreamPart[] {
    return untold.delete(ticket) ? [...acknowledge(turn, ticket, ticket.onPage!), part] : [part]
  }

  function rewriteRequest(part: PartOf<'tool-approval-request'>): StreamPart {
    const ticket = findTicket(part.toolCall)
    if (ticket) {
      return {
        ...part,
        approvalId: ticket.state.approvalId,
        signature: encode(recordFor(turn, ticket)),
      }
    }
    const runsOnPage =
      !part.toolCall.providerExecuted && !own(tools, part.toolCall.toolName)?.execute
    return runsOnPage ? { ...part, signature: encode({ runsOnPage }) } : part
  }

  function rewriteResponse(part: PartOf<'tool-approval-response'>): StreamPart[] {
    const ticket = findTicket(part.toolCall)
    if (!ticket) return [part]
    const response = { ...part, approvalId: ticket.state.approvalId }
    if (part.approved) return [response]
    // Early releases of version 7 leave a call that they deny without an ending.
    return [response, denialPart(traits, ticket.call, copies.get(ticket)!, part.reason)]
  }

  function rewriteDenial(part: PartOf<'tool-output-denied'>): StreamPart[] {
    const ticket = tickets.findLast(
      ({ call, state }) => call.toolCallId === part.toolCallId && state.status !== 'allowed',
    )
    if (!ticket || ticket.call.toolName !== part.toolName) return [part]
    if (!ticket.onPage) return []
    return withWordFirst(
      ticket,
      denialPart(traits, ticket.call, ticket.onPage, ticket.state.message),
    )
  }

  /** Says that the error which follows is not the tool's own. */
  function standIn(ticket: Ticket): StreamPart[] {
    return acknowledge(turn, { ...ticket, standsIn: true }, copies.get(ticket)!)
  }

  function rewriteResult(part: PartOf<'tool-result' | 'tool-error'>): StreamPart[] {
    const ticket = findTicket(part)
    if (!ticket) return [part]
    if (part.type === 'tool-result' && part.preliminary) {
      if (!ticket.streams) return []
      partial.add(ticket)
      return withWordFirst(ticket, part)
    }
    partial.delete(ticket)
    return ticket.standsIn && copies.has(ticket)
      ? [...standIn(ticket), part]
      : withWordFirst(ticket, part)
  }

  /** Left as it is, a partial output would be stored as the result. */
  function cutShort(ticket: Ticket): StreamPart[] {
    return [...standIn(ticket), errorPart(ticket.call, copies.get(ticket)!, CUT_SHORT)]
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
        return rewriteResult(part)
      case 'tool-error': {
        const shown = turn.masks.get(part.error)
        const error = shown ? new ToolFailure(shown, { cause: part.error }) : part.error
        return rewriteResult({ ...part, error })
      }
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

  return {
    release,
    isListening: () => output !== undefined,
    transform: () =>
      new TransformStream({
        start(controller) {
          output = controller
        },
        transform(part, controller) {
          release()
          for (const next of rewrite(part)) controller.enqueue(next)
        },
        flush: release,
      }),
  }
}
