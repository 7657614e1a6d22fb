import type { Outcome } from '../core/types.ts'
import { callGate, type GateEndpoint } from './endpoint.ts'
import type { Reply } from './errors.ts'
import { isNoRecord, lasting, readApproval, repliedOutcome } from './read-approval.ts'

/** What a Stop is addressed to. */
export interface StopTarget {
  /** The gate's name for the run. Without it, only the calls are stopped. */
  scope?: string
  session: string | undefined
  /** The calls whose ending the page does not know yet. */
  approvalIds: string[]
}

/** With the pauses below, about ten minutes. */
const MAX_TRIES = 45
const FIRST_PAUSE_MS = 250
const LONGEST_PAUSE_MS = 15_000

/** 501 is the gate's answer for a store that cannot stop a run, which no retry changes. */
function isWorthRetrying(reply: Reply | undefined): boolean {
  return !reply || reply.status === 429 || (reply.status >= 500 && reply.status !== 501)
}

/** The first reply that another try would not change, if one comes. */
async function insist(send: () => Promise<Reply>, tries: number): Promise<Reply | undefined> {
  for (let tried = 1; ; tried++) {
    const reply = await send().catch(() => undefined)
    if (!isWorthRetrying(reply)) return reply
    if (tried >= tries) return undefined
    const pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** (tried - 1), LONGEST_PAUSE_MS)
    await new Promise((resolve) => setTimeout(resolve, pauseMs))
  }
}

/**
 * Stops a run at the gate, or else each of its calls, and tries again after a network error or a
 * 5xx. Resolves with whatever the server then says of those calls. Never rejects.
 */
export async function stopRun(
  endpoint: GateEndpoint,
  { scope, session, approvalIds }: StopTarget,
  tries: number = MAX_TRIES,
): Promise<Outcome[]> {
  function stop(route: 'runs' | 'approvals', id: string): Promise<Reply | undefined> {
    const path = `${route}/${encodeURIComponent(id)}`
    // `keepalive` lets a Stop outlive a page that is closed straight after it.
    const request = { path, query: { session_id: session }, keepalive: true }
    return insist(() => callGate(endpoint, 'DELETE', request), tries)
  }

  async function stopCall(approvalId: string): Promise<Outcome | undefined> {
    const reply = await stop('approvals', approvalId)
    if (!reply) return undefined
    return isNoRecord(reply) ? { approvalId, status: 'unknown' } : repliedOutcome(reply, approvalId)
  }

  async function learnEnding(approvalId: string, cancelled: unknown): Promise<Outcome | undefined> {
    const wasWaiting = Array.isArray(cancelled) && cancelled.includes(approvalId)
    if (wasWaiting) return { approvalId, status: 'cancelled', by: 'user' }
    return readApproval(endpoint, { approvalId, session }).catch(() => undefined)
  }

  const reply = scope === undefined ? undefined : await stop('runs', scope)
  if (scope !== undefined && !reply) return []
  const { stopped, cancelled } = reply?.body ?? {}
  const endings = approvalIds.map((id) => (stopped ? learnEnding(id, cancelled) : stopCall(id)))
  return (await Promise.all(endings)).flatMap((outcome) => (outcome ? lasting(outcome) : []))
}
