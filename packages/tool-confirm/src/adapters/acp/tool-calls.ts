import { isText, withoutUndefined } from '../../core/values.ts'
import { givenIn, listOf, recordOf } from '../shared/fields.ts'
import type { AcpToolCall } from './protocol.ts'

/** A call as its updates leave it. A `null` changes nothing in version 1, and clears in version 2. */
export interface KnownCall {
  sessionId: string
  v1: AcpToolCall
  v2: AcpToolCall
  occurrence: number
  /** Each hears of an update, with the status that this gave. */
  listeners: ((status: unknown) => void)[]
}

const STARTS: unknown[] = ['pending', 'in_progress']
const ENDS: unknown[] = ['completed', 'failed', 'cancelled']

/** Whether a value names a tool call. */
export function isToolCall(value: unknown): value is AcpToolCall {
  return isText(recordOf(value).toolCallId)
}

/** Merges an update into a turn's calls. One of kind `tool_call` describes its call whole. */
export function mergeUpdate(
  calls: KnownCall[],
  sessionId: string,
  update: AcpToolCall,
  kind: string,
): KnownCall {
  const { toolCallId, status } = update
  const namesakes = calls.filter(({ v1 }) => v1.toolCallId === toolCallId)
  let call = namesakes.findLast((one) => one.sessionId === sessionId)
  // Ids recur, and a new call must not be shown with the arguments of one that has ended.
  const isStart = ['tool_call', 'request'].includes(kind) || STARTS.includes(status)
  const blank: Pick<KnownCall, 'v1' | 'v2'> = { v1: { toolCallId }, v2: { toolCallId } }
  if (!call || (isStart && ENDS.includes(call.v1.status))) {
    call = { ...blank, sessionId, occurrence: namesakes.length, listeners: [] }
    calls.push(call)
  }
  const { v1, v2 } = kind === 'tool_call' ? blank : call
  const isChunk = kind === 'tool_call_content_chunk'
  const fields = isChunk ? { content: [...listOf(v2.content), update.content] } : update
  call.v1 = { ...v1, ...givenIn(fields) }
  call.v2 = { ...v2, ...withoutUndefined(fields) }
  return call
}
