import { isText, withoutUndefined } from '../../core/values.ts'
import type { AskedRequest } from '../shared/ask-and-reply.ts'
import { givenIn, listOf, recordOf } from '../shared/fields.ts'
import type { AcpToolCall } from './protocol.ts'

/** A call as its updates leave it. A `null` changes nothing in version 1, and clears in version 2. */
export interface KnownCall {
  v1: AcpToolCall
  v2: AcpToolCall
  occurrence: number
  /** The permission requests that have named it. */
  requests: (AskedRequest & { follow: (call: KnownCall) => void })[]
}

/** A `tool_call` describes a call whole; the others add to what is known. */
type Source = 'tool_call' | 'tool_call_update' | 'tool_call_content_chunk' | 'request'

/** Whether a value names a tool call. */
export function isToolCall(value: unknown): value is AcpToolCall {
  return isText(recordOf(value).toolCallId)
}

function hasEnded({ status }: AcpToolCall): boolean {
  return status === 'completed' || status === 'failed' || status === 'cancelled'
}

/** Follows one turn's calls. What it returns merges an update, and gives all that is known of its call. */
export function trackCalls(): (session: string, update: AcpToolCall, source: Source) => KnownCall {
  const calls = new Map<string, KnownCall>()
  const counts = new Map<string, number>()

  return (sessionId, update, source) => {
    const { toolCallId, status } = update
    const key = JSON.stringify([sessionId, toolCallId])
    const earlier = calls.get(key)
    // Ids recur, and a new call must not be shown with the arguments of one that has ended.
    const isStart =
      source === 'tool_call' ||
      source === 'request' ||
      status === 'pending' ||
      status === 'in_progress'
    const isNewCall = !earlier || (isStart && hasEnded(earlier.v1))
    const same = isNewCall ? undefined : earlier
    const occurrence = same?.occurrence ?? counts.get(toolCallId) ?? 0
    if (isNewCall) counts.set(toolCallId, occurrence + 1)

    const base = source === 'tool_call' ? undefined : same
    const isChunk = source === 'tool_call_content_chunk'
    const fields = isChunk ? { content: [...listOf(base?.v2.content), update.content] } : update
    const call = {
      v1: { ...base?.v1, ...givenIn(fields), toolCallId },
      v2: { ...base?.v2, ...withoutUndefined(fields), toolCallId },
      occurrence,
      requests: same?.requests ?? [],
    }
    calls.set(key, call)
    return call
  }
}
