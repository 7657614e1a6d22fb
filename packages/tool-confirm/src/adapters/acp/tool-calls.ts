import { isText } from '../../core/values.ts'
import type { AskedRequest } from '../shared/ask-and-reply.ts'
import { recordOf } from '../shared/fields.ts'
import type { AcpToolCall } from './protocol.ts'

/** A call as its updates leave it. A `null` changes nothing in version 1, and clears in version 2. */
export interface KnownCall {
  v1: AcpToolCall
  v2: AcpToolCall
  occurrence: number
  /** The permission requests that have named it. */
  requests: AskedRequest[]
}

/** An announcement describes a call whole; the other two add to what is known. */
export type Source = 'announcement' | 'update' | 'request'

/** Merges what an agent has said about a call, and returns all that is known of it. */
export type MergeCall = (sessionId: string, update: AcpToolCall, source: Source) => KnownCall

/** Whether a value names a tool call. */
export function isToolCall(value: unknown): value is AcpToolCall {
  return isText(recordOf(value).toolCallId)
}

function hasEnded({ status }: AcpToolCall): boolean {
  return status === 'completed' || status === 'failed' || status === 'cancelled'
}

/** Follows the tool calls of one turn. */
export function trackCalls(): MergeCall {
  const calls = new Map<string, KnownCall>()
  const counts = new Map<string, number>()

  return (sessionId, update, source) => {
    const { toolCallId, status } = update
    const key = JSON.stringify([sessionId, toolCallId])
    const earlier = calls.get(key)
    // Ids recur, and a new call must not be shown with the arguments of one that has ended.
    const isStart = source !== 'update' || status === 'pending' || status === 'in_progress'
    const isNewCall = !earlier || (isStart && hasEnded(earlier.v1))
    const same = isNewCall ? undefined : earlier
    const occurrence = same?.occurrence ?? counts.get(toolCallId) ?? 0
    if (isNewCall) counts.set(toolCallId, occurrence + 1)

    const base = source === 'announcement' ? undefined : same
    const given = Object.entries(update).filter(([, value]) => value !== undefined)
    const notNull = given.filter(([, value]) => value !== null)
    const call = {
      v1: { ...base?.v1, ...Object.fromEntries(notNull), toolCallId },
      v2: { ...base?.v2, ...Object.fromEntries(given), toolCallId },
      occurrence,
      requests: same?.requests ?? [],
    }
    calls.set(key, call)
    return call
  }
}
