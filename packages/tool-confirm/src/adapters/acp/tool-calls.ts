import { isRecord } from '../../core/values.ts'
import { listOf, recordOf } from '../shared/fields.ts'
import type { AcpToolCall } from './protocol.ts'

/** A call as its updates leave it. A `null` changes nothing in version 1, and clears in version 2. */
export interface KnownCall {
  v1: AcpToolCall
  v2: AcpToolCall
  occurrence: number
}

/** An announcement describes a call whole; the other two add to what is known. */
type Source = 'announcement' | 'update' | 'request'

/** Merges what an agent has said about a call, and returns all that is known of it. */
export type MergeCall = (sessionId: string, update: AcpToolCall, source: Source) => KnownCall

const hasEnded = ({ status }: AcpToolCall): boolean =>
  status === 'completed' || status === 'failed' || status === 'cancelled'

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
    const same = earlier && !(isStart && hasEnded(earlier.v1)) ? earlier : undefined
    const occurrence = same?.occurrence ?? counts.get(toolCallId) ?? 0
    if (!same) counts.set(toolCallId, occurrence + 1)

    const base = source === 'announcement' ? undefined : same
    const given = Object.entries(update).filter(([, value]) => value !== undefined)
    const notNull = given.filter(([, value]) => value !== null)
    const call = {
      v1: { ...base?.v1, ...Object.fromEntries(notNull), toolCallId },
      v2: { ...base?.v2, ...Object.fromEntries(given), toolCallId },
      occurrence,
    }
    calls.set(key, call)
    return call
  }
}

/** A call's input. An agent that sends none is shown by the changes or files that it names. */
export function argsOf({ rawInput, content, locations }: Partial<AcpToolCall>): unknown {
  const isEmpty = isRecord(rawInput) ? Object.keys(rawInput).length === 0 : rawInput == null
  if (!isEmpty) return rawInput
  const blocks = listOf(content).map(recordOf)
  const [first] = blocks
  if (blocks.length === 1 && typeof first?.newText === 'string') {
    return { path: first.path, oldText: first.oldText ?? '', newText: first.newText }
  }
  if (blocks.length > 0) return { content }
  return listOf(locations).length > 0 ? { locations } : rawInput
}
