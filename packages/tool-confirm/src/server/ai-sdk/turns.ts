import { isText } from '../../core/values.ts'
import { because, type Why } from '../../core/why.ts'
import { placeOf, turnNamedIn } from '../../protocol/call-record/turn.ts'
import type { Word } from '../../protocol/call-record/types.ts'
import type { ApprovalState, Gate, GateRun } from '../types.ts'
import { type History, isAnswered, isUnsettled } from './read-history.ts'
import { endingOf } from './record.ts'
import type { Ticket, Turn, Who } from './ticket.ts'

/** Why a new turn cancels a call. */
export const OVERTAKEN: Why = because('A newer message took its place.')

const MAX_REPLIES = 1000

/** In the scope of a turn whose history no page has put a name in. */
const UNNAMED = 'unnamed-'

/** A reply that never finishes stays listed, and must not keep its history in memory. */
interface Reply extends Pick<Who, 'user' | 'session'> {
  turn: WeakRef<Turn>
}

/** The replies that this process is writing, and for whom. Their pages may not know their scopes yet. */
const replying = new WeakMap<Gate, Map<GateRun, Reply>>()

function numberOf(scope: string | undefined): number {
  return Number(/^turn-(\d+)-/.exec(scope ?? '')?.[1])
}

/** Who names the scopes of a line of turns. A job's own model call differs in this from the chat's. */
function namerOf(scope = ''): 'host' | 'page' | 'nobody' {
  if (Number.isNaN(numberOf(scope))) return 'host'
  return scope.includes(UNNAMED) ? 'nobody' : 'page'
}

function newScope({ messages }: History): string {
  const place = placeOf(messages.map(({ role, content }) => ({ role, parts: content })))
  const isNamed = messages.some(({ role, content }) => role === 'user' && turnNamedIn(content))
  return place + (isNamed ? '' : UNNAMED) + crypto.randomUUID()
}

/** The scope of the turn that a history goes on with, as its records give it, or else a new one. */
export function scopeFor(history: History): string {
  const { calls, lastStep, trailing } = history
  const answered = calls.filter((call) => call.at === lastStep && isAnswered(call))
  const scope = answered.map(({ record }) => record?.run?.scope).find(isText)
  return scope && trailing.length === 0 ? scope : newScope(history)
}

/** Notes that a turn's reply is being written. */
export function enterTurn(turn: Turn): void {
  const { gate, run, who } = turn
  const reply = { user: who.user, session: who.session, turn: new WeakRef(turn) }
  const replies = (replying.get(gate) ?? new Map()).set(run, reply)
  replying.set(gate, replies)
  const [oldest] = replies.keys()
  if (replies.size > MAX_REPLIES) replies.delete(oldest)
}

/** Notes that a turn's reply is complete. */
export function leaveTurn({ gate, run }: Pick<Turn, 'gate' | 'run'>): void {
  replying.get(gate)?.delete(run)
}

/**
 * The run in which to use a ticket's allow. It listens for Stop only while that tool runs. A second
 * person's allow outlives the request that uses it, so only Stop on its own turn takes it back.
 */
export function runFor({ gate, run, who, isOvertaken }: Turn, { state }: Ticket): GateRun {
  if (state.approvers) return gate.openRun({ ...who, scope: state.scope, signal: undefined })
  const signal = isOvertaken ? AbortSignal.abort() : who.signal
  return gate.openRun({ ...who, scope: run.scope, signal })
}

/** Whether a reply of this chat made a waiting call, at the latest in this turn. A job's is not. */
function isEarlier({ run, number }: Turn, { turn = 0, scope }: ApprovalState): boolean {
  return turn > 0 && turn <= number && namerOf(scope) === namerOf(run.scope) && scope !== run.scope
}

/**
 * Ends what earlier turns have left open, as Stop does, apart from calls for a second person. It asks
 * the gate as well as the history, because `convertToModelMessages` may leave out a call that nobody
 * answered. A request that comes late, or that is stopped already, leaves the turns after it alone.
 */
export async function endEarlierTurns(turn: Turn, history: History): Promise<Word[]> {
  const { gate, run, who } = turn
  if (who.signal?.aborted) return []
  const { user, session } = who
  const words: Word[] = []
  const scopes = new Set<string | undefined>()
  /** Stop would end the lasting calls of these too. */
  const spared = new Set<string | undefined>([run.scope])
  for (const { record, approvalId = '' } of history.calls.filter(isUnsettled)) {
    if (record?.offer?.approvers) spared.add(record.run?.scope)
    else if (!history.learned.has(approvalId)) scopes.add(record?.run?.scope)
  }
  for (const [other, reply] of replying.get(gate) ?? []) {
    const isBefore =
      numberOf(other.scope) < turn.number && namerOf(other.scope) === namerOf(run.scope)
    if (!isBefore || reply.user !== user || reply.session !== session) continue
    const overtaken = reply.turn.deref()
    if (overtaken) overtaken.isOvertaken = true
    // It may be running an allowed call, which the gate no longer lists as waiting.
    if (overtaken?.tickets.some(({ state }) => state.approvers)) spared.add(other.scope)
    scopes.add(other.scope)
    leaveTurn({ gate, run: other })
  }
  for (const waiting of await gate.listWaiting({ user, session })) {
    const { approvalId, scope, approvers } = waiting
    if (approvers) spared.add(scope)
    if (approvers || !isEarlier(turn, waiting)) continue
    const key = { user, session, approvalId }
    const { resolved } = await gate.cancel({ ...key, why: OVERTAKEN })
    const state = resolved && (await gate.getApproval(key))
    if (state) words.push({ approvalId, outcome: endingOf(state), message: state.message ?? '' })
    scopes.add(scope)
  }
  for (const scope of scopes) {
    if (isText(scope) && !spared.has(scope)) await gate.stop({ user, session, scope })
  }
  return words
}
