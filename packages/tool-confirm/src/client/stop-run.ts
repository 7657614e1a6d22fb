import type { ApprovalRequest, Outcome } from '../core/types.ts'
import { because } from '../core/why.ts'
import {
  extendUrl,
  fetchWith,
  type GateEndpoint,
  mayPass,
  readReply,
  type Reply,
  TIMEOUT_MS,
} from './endpoint.ts'
import { keepTrying, type Pace } from './keep-trying.ts'
import { gateReader } from './watch-gate.ts'

/** What a Stop is addressed to. */
export interface StopTarget {
  /** The gate's name for the run. Without it, only the calls are stopped. */
  scope?: string
  session: string | undefined
  /** The calls whose ending the page does not know yet. */
  approvalIds: string[]
  /** The other calls of the run that the page has seen. */
  seenIds?: string[]
  /** When the turn began, in `Date.now()` time. */
  since?: number
}

/** Hears what comes of a Stop. */
export interface StopListener {
  /** The Stop has not reached the server, or has after all. */
  onDoubt: (isInDoubt: boolean) => void
  onOutcome: (outcome: Outcome) => void
  /** Gets the calls that started without the page seeing them, even if there are none. */
  onUnseen?: (calls: ApprovalRequest[]) => void | Promise<void>
}

/** What a server said to a Stop. */
export interface Heard {
  /** The calls that were waiting, and that the Stop of their run ended. */
  cancelled: string[]
  /** Where the server cannot stop a run: its reply about each call. */
  replies?: Map<string, Reply>
}

const PACE: Pace = { firstMs: 250, longestMs: 15_000 }

/** About ten minutes. After that, only the return of the person or the network makes a try. */
const MAX_TRIES = 50

/** A Stop that has had no reply for this long is in doubt. */
const PATIENCE_MS = 2000

/** Rejects unless the server has given an answer that another try would not change. */
async function sendStop(endpoint: GateEndpoint, target: StopTarget): Promise<Heard> {
  const { scope, session, approvalIds } = target

  async function stop(route: 'runs' | 'approvals', id: string): Promise<Reply> {
    const path = `${route}/${encodeURIComponent(id)}`
    const url = extendUrl(endpoint.confirmUrl, { session_id: session }, path)
    const signal = AbortSignal.timeout(TIMEOUT_MS)
    // `keepalive` lets a Stop outlive a page that is closed straight after it.
    const response = await fetchWith(endpoint, url, { method: 'DELETE', keepalive: true, signal })
    const reply = await readReply(response)
    const { status } = reply
    // Someone who is signed out has stopped nothing, and may sign in again.
    if (mayPass(status) || status === 401 || status === 403) throw new Error(`HTTP ${status}`)
    return reply
  }

  const { stopped, cancelled } = (scope === undefined ? {} : (await stop('runs', scope)).body) ?? {}
  if (stopped) {
    const ended: unknown[] = Array.isArray(cancelled) ? cancelled : []
    return { cancelled: approvalIds.filter((id) => ended.includes(id)) }
  }
  const replies = approvalIds.map(async (id) => [id, await stop('approvals', id)] as const)
  return { cancelled: [], replies: new Map(await Promise.all(replies)) }
}

/**
 * Stops a run at the gate, or else each of its calls, and keeps trying until the server has heard.
 * It then reports what became of the run. Returns a function that gives up.
 */
export function stopRun(
  endpoint: GateEndpoint,
  target: StopTarget,
  listener: StopListener,
): () => void {
  let heard: Heard | undefined
  let tries = 0
  let isOver = false

  function doubt(): void {
    if (!heard && !isOver) listener.onDoubt(true)
  }

  function hear(reply: Heard): Heard {
    clearTimeout(patience)
    listener.onDoubt(false)
    const why = because('The turn was stopped.')
    for (const approvalId of reply.cancelled) {
      listener.onOutcome({ approvalId, status: 'cancelled', by: 'user', why })
    }
    return reply
  }

  function giveUp(): void {
    isOver = true
    clearTimeout(patience)
    trying.stop()
  }

  const patience = setTimeout(doubt, PATIENCE_MS)
  const trying = keepTrying(async () => {
    try {
      heard ??= hear(await sendStop(endpoint, target))
      const { learnAfterStop } = await gateReader.load()
      if (!isOver) await learnAfterStop(endpoint, target, heard, listener)
      giveUp()
    } catch {
      doubt()
    }
    return ++tries < MAX_TRIES
  }, PACE)
  return giveUp
}
