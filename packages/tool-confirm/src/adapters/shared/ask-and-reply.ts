import type { ConfirmationRun } from '../../core/store/store-api.ts'
import type { ApprovalRequest, Choice, FinalStatus } from '../../core/types.ts'
import { isRecord, randomId } from '../../core/values.ts'

/** What a connection knows about one request. */
export interface RequestContext {
  /** Ends this request alone. The rest of the run goes on. */
  signal?: AbortSignal
}

/** A choice and the reply that carries it. One with no reply cancels the request. */
export interface Offer<Reply> {
  choice: Choice
  reply?: Reply
}

/** What a card shows of a request. */
export type ShownCall = Omit<ApprovalRequest, 'approvalId' | 'choices'>

/** A request that its peer holds open until it has a reply. */
export interface OpenRequest<Reply> extends ShownCall {
  offers: Offer<Reply>[]
  /** How it ends when its signal aborts, if not as expired or cancelled. */
  withdrawn?: FinalStatus
}

function withRefusal<Reply>(offers: Offer<Reply>[]): Offer<Reply>[] {
  const canRefuse = offers.some(({ choice }) => choice.effect === 'deny')
  return canRefuse ? offers : [...offers, { choice: { id: randomId(), effect: 'deny' } }]
}

/** Asks about an open request. Resolves with the chosen reply, or with nothing if it is cancelled. */
export async function askAndReply<Reply>(
  run: ConfirmationRun,
  { offers: given, withdrawn, ...request }: OpenRequest<Reply>,
  signal: AbortSignal | undefined,
): Promise<Reply | undefined> {
  // A peer's request ids recur, so an approval keyed by one could be given an old answer.
  const approvalId = randomId()
  const offers = withRefusal(given)
  const choices = offers.map(({ choice }) => choice)
  let reply: Reply | undefined

  function withdraw(): void {
    const timedOut = /timed? ?out/i.test(String(signal?.reason))
    run.settle({ approvalId, status: withdrawn ?? (timedOut ? 'expired' : 'cancelled') })
  }

  if (signal?.aborted) withdraw()
  signal?.addEventListener('abort', withdraw)
  const asked = { ...request, approvalId, choices, accepts: { reason: false } }
  await run.ask([asked], async ([answer]) => {
    reply = offers.find(({ choice }) => choice === answer?.choice)?.reply
    return reply ? [] : [{ approvalId, status: 'cancelled' }]
  })
  signal?.removeEventListener('abort', withdraw)
  return signal?.aborted ? undefined : reply
}

/**
 * Gives a request that is handed over again the reply of the first time. Only the same `params`
 * object with the same signal is the same request: equal content is a new call, and asks.
 */
export function oncePerRequest<Params extends object, Reply>(
  handle: (params: Params, signal: AbortSignal | undefined) => Promise<Reply>,
): (params: Params, context?: RequestContext) => Promise<Reply> {
  const seen = new WeakMap<Params, { signal: AbortSignal; reply: Promise<Reply> }>()
  return (params, { signal } = {}) => {
    const earlier = seen.get(params)
    if (earlier && earlier.signal === signal) return earlier.reply
    const reply = handle(params, signal)
    if (signal && isRecord(params)) seen.set(params, { signal, reply })
    return reply
  }
}
