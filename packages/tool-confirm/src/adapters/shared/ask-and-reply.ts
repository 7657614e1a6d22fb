import type { ConfirmationRun } from '../../core/store/store-api.ts'
import type { Answer, ApprovalRequest, Choice, FinalStatus, Outcome } from '../../core/types.ts'
import { isRecord, randomId } from '../../core/values.ts'

/** What a connection knows about one request. */
export interface RequestContext {
  /** Ends this request alone. The rest of the run goes on. */
  signal?: AbortSignal
}

/** Takes one request of a peer, and resolves with the result to send. */
export type Handler<Params, Reply> = (params: Params, context?: RequestContext) => Promise<Reply>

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
  /** The reply when it is cancelled. */
  cancelled: Reply
  /** How it ends when its signal aborts, if not as expired or cancelled. */
  withdrawn?: FinalStatus
}

/** A request that is on a card. */
export interface AskedRequest<Reply = unknown> {
  reply: Promise<Reply>
  /** Which way the reply went, once there is one. */
  sent: () => Choice['effect'] | undefined
  /** Reports what the peer says became of the call. */
  settle: (outcome: Omit<Outcome, 'approvalId'>) => void
  /** Ends a card that still waits, since the peer no longer does. */
  withdraw: (status: FinalStatus) => void
  /** Replaces the facts on a card that still waits. */
  show: (facts: ApprovalRequest['facts']) => void
}

/**
 * Asks about an open request. Its reply is the only way to answer it, so Deny or Stop here is
 * evidence, unless it is not `exclusive`: then its tool may go on without it.
 */
export function askAndReply<Reply>(
  run: ConfirmationRun,
  { offers: given, cancelled, withdrawn, exclusive = true, ...shown }: OpenRequest<Reply>,
  signal?: AbortSignal,
): AskedRequest<Reply> {
  // A peer's request ids recur, so an approval keyed by one could be given an old answer.
  const approvalId = randomId()
  const canRefuse = given.some(({ choice }) => choice.effect === 'deny')
  const refusal: Offer<Reply> = { choice: { id: randomId(), effect: 'deny' } }
  const offers = canRefuse ? given : [...given, refusal]
  const choices = offers.map(({ choice }) => choice)
  const request = { ...shown, approvalId, choices, accepts: { reason: false }, exclusive }
  let chosen: Offer<Reply> | undefined
  let waits = true

  function settle(outcome: Omit<Outcome, 'approvalId'>): void {
    run.settle({ ...outcome, approvalId })
  }

  function withdraw(status: FinalStatus): void {
    if (waits && !chosen?.reply) settle({ status, confirmed: exclusive })
    waits = false
  }

  function onAbort(): void {
    const timedOut = /timed? ?out/i.test(String(signal?.reason))
    chosen = undefined
    withdraw(withdrawn ?? (timedOut ? 'expired' : 'cancelled'))
  }

  async function send([answer]: Answer[]): Promise<Outcome[]> {
    chosen = offers.find(({ choice }) => choice.id === answer?.choice.id)
    if (!chosen?.reply) return [{ approvalId, status: 'cancelled' }]
    const stands = exclusive || chosen.choice.effect === 'allow'
    return stands ? [] : [{ approvalId, status: 'denied', confirmed: false }]
  }

  async function waitForReply(): Promise<Reply> {
    if (signal?.aborted) onAbort()
    signal?.addEventListener('abort', onAbort)
    await run.ask([request], send)
    waits = false
    signal?.removeEventListener('abort', onAbort)
    if (signal?.aborted) chosen = undefined
    return chosen?.reply ?? cancelled
  }

  return {
    reply: waitForReply(),
    sent: () => (chosen?.reply ? chosen.choice.effect : undefined),
    settle,
    withdraw,
    show(facts) {
      if (waits && !chosen) void run.ask([{ ...request, facts }], send)
    },
  }
}

/**
 * Gives a request that is handed over again the reply of the first time. Only the same `params`
 * object with the same signal is the same request: equal content is a new call, and asks.
 */
export function oncePerRequest<Params extends object, Reply>(
  handle: (params: Params, context: RequestContext) => Promise<Reply>,
): Handler<Params, Reply> {
  const seen = new WeakMap<Params, { signal: AbortSignal; reply: Promise<Reply> }>()
  return (params, context = {}) => {
    const { signal } = context
    const earlier = seen.get(params)
    if (earlier && earlier.signal === signal) return earlier.reply
    const reply = handle(params, context)
    if (signal && isRecord(params)) seen.set(params, { signal, reply })
    return reply
  }
}
