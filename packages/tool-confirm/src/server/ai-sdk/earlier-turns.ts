import { isText } from '../../core/values.ts'
import { because, type Why } from '../../core/why.ts'
import type { Word } from '../../protocol/call-record/types.ts'
import type { Gate, GateRun } from '../types.ts'
import { isUnsettled } from './read-history.ts'
import { wordFor } from './record.ts'
import { namerOf, numberOf } from './scope.ts'
import { lookUp, type Turn } from './turn.ts'

/** Why a new turn cancels a call. */
export const OVERTAKEN: Why = because('A newer message took its place.')

const MAX_REPLIES = 1000

/**
 * The replies that this process is writing, whose pages may not know their scopes yet. One that never
 * finishes stays listed, and must not keep its history in memory.
 */
const replying = new WeakMap<Gate, Map<GateRun, WeakRef<Turn>>>()

/** Notes that a turn's reply is being written. */
export function enterTurn(turn: Turn): void {
  const replies = (replying.get(turn.gate) ?? new Map()).set(turn.run, new WeakRef(turn))
  replying.set(turn.gate, replies)
  const [oldest] = replies.keys()
  if (replies.size > MAX_REPLIES) replies.delete(oldest)
}

/** Notes that a turn's reply is complete. */
export function leaveTurn({ gate, run }: Turn): void {
  replying.get(gate)?.delete(run)
}

/**
 * Ends what earlier turns have left open, as Stop does, apart from calls for a second person. It asks
 * the gate as well as the history, because `convertToModelMessages` may leave out a call that nobody
 * answered. A request that comes late, or that is stopped already, leaves the turns after it alone.
 */
export async function endEarlierTurns(turn: Turn): Promise<Word[]> {
  const { gate, run, who, history } = turn
  if (who.signal?.aborted) return []
  const { user, session } = who
  const isOurs = (scope?: string): boolean => namerOf(scope) === namerOf(run.scope)
  const words: Word[] = []
  const scopes = new Set<string | undefined>()
  /** Stop would end the lasting calls of these too. */
  const spared = new Set<string | undefined>([run.scope])
  for (const { record, approvalId = '' } of history.calls.filter(isUnsettled)) {
    if (record?.offer?.approvers) spared.add(record.run?.scope)
    else if (!history.learned.has(approvalId)) scopes.add(record?.run?.scope)
  }
  for (const [{ scope }, reply] of replying.get(gate) ?? []) {
    const other = numberOf(scope) < history.turns && isOurs(scope) && reply.deref()
    if (!other || other.who.user !== user || other.who.session !== session) continue
    other.isOvertaken = true
    // It may be running an allowed call, which the gate no longer lists as waiting.
    if (other.tickets.some(({ state }) => state.approvers)) spared.add(scope)
    scopes.add(scope)
    leaveTurn(other)
  }
  const waiting = await gate.listWaiting({ user, session })
  for (const { approvalId, scope, approvers, turn: madeIn = 0 } of waiting) {
    if (approvers) spared.add(scope)
    // A job's own request is made in no turn.
    const isEarlier = madeIn > 0 && madeIn <= history.turns && isOurs(scope) && scope !== run.scope
    if (approvers || !isEarlier) continue
    const { resolved } = await gate.cancel({ ...who, approvalId, why: OVERTAKEN })
    const state = resolved && (await lookUp(turn, approvalId))
    if (state) words.push(wordFor(state))
    scopes.add(scope)
  }
  for (const scope of scopes) {
    if (isText(scope) && !spared.has(scope)) await gate.stop({ user, session, scope })
  }
  return words
}
