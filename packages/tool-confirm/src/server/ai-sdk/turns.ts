import { isText } from '../../core/values.ts'
import { because, type Why } from '../../core/why.ts'
import type { Word } from '../../protocol/call-record/types.ts'
import type { Gate, GateRun } from '../types.ts'
import { type History, isAnswered, isUnsettled } from './read-history.ts'
import { endingOf } from './record.ts'
import type { Turn, Who } from './ticket.ts'

/** Why a new turn cancels a call. */
export const OVERTAKEN: Why = because('A newer message took its place.')

const MAX_REPLIES = 1000

/** The replies that this process is writing, and for whom. Their pages may not know their scopes yet. */
const replying = new WeakMap<Gate, Map<GateRun, Pick<Who, 'user' | 'session'>>>()

/**
 * Names the turn that answers the last of these messages: how many of them are the user's, and how
 * long the last one's text is. Requests and replies can come out of order, and this tells their own.
 */
export function placeOf(
  messages: { role: string; parts: string | { type: string; text?: string }[] }[],
): string {
  const said = messages.filter(({ role }) => role === 'user')
  const { parts = '' } = said.at(-1) ?? {}
  const text = typeof parts === 'string' ? parts : parts.map((part) => part.text ?? '').join('')
  return `turn-${said.length}-${text.length}-`
}

function numberOf(scope: string | undefined): number {
  return Number(/^turn-(\d+)-/.exec(scope ?? '')?.[1])
}

function placeIn({ messages }: History): string {
  return placeOf(messages.map(({ role, content }) => ({ role, parts: content })))
}

/** The scope of the turn that a history goes on with, as its records give it, or else a new one. */
export function scopeFor(history: History): string {
  const { calls, lastStep, trailing } = history
  const answered = calls.filter((call) => call.at === lastStep && isAnswered(call))
  const scope = answered.map(({ record }) => record?.run?.scope).find(isText)
  return scope && trailing.length === 0 ? scope : placeIn(history) + crypto.randomUUID()
}

/** Notes that a turn's reply is being written. */
export function enterTurn({ gate, run, who: { user, session } }: Turn): void {
  const replies = (replying.get(gate) ?? new Map()).set(run, { user, session })
  replying.set(gate, replies)
  const [oldest] = replies.keys()
  if (replies.size > MAX_REPLIES) replies.delete(oldest)
}

/** Notes that a turn's reply is complete. */
export function leaveTurn({ gate, run }: Pick<Turn, 'gate' | 'run'>): void {
  replying.get(gate)?.delete(run)
}

/**
 * Ends what earlier turns have left open, as Stop does. It asks the gate as well as the history,
 * because `convertToModelMessages` may leave out a call that nobody answered. A request that comes
 * late, or that is stopped already, leaves the turns after it alone.
 */
export async function endEarlierTurns({ gate, run, who }: Turn, history: History): Promise<Word[]> {
  if (who.signal?.aborted) return []
  const { user, session } = who
  const number = numberOf(placeIn(history))
  const words: Word[] = []
  const scopes = new Set(
    history.calls
      .filter((call) => isUnsettled(call) && !history.learned.has(call.approvalId ?? ''))
      .map(({ record }) => record?.run?.scope),
  )
  for (const [other, owner] of replying.get(gate) ?? []) {
    const isEarlier = numberOf(other.scope) < number
    if (!isEarlier || owner.user !== user || owner.session !== session) continue
    scopes.add(other.scope)
    leaveTurn({ gate, run: other })
  }
  for (const { approvalId, scope } of await gate.listWaiting({ user, session })) {
    // The host's own scopes say nothing of their order.
    const isEarlier = who.scope !== undefined || numberOf(scope) <= number
    if (scope === run.scope || !isEarlier) continue
    const key = { user, session, approvalId }
    const { resolved } = await gate.cancel({ ...key, why: OVERTAKEN })
    const state = resolved && (await gate.getApproval(key))
    if (state) words.push({ approvalId, outcome: endingOf(state), message: state.message ?? '' })
    scopes.add(scope)
  }
  for (const scope of scopes) {
    if (isText(scope) && scope !== run.scope) await gate.stop({ user, session, scope })
  }
  return words
}
