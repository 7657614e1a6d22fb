import { stableJson } from '../../core/values.ts'
import { type Fields, firstText, listOf, recordOf } from '../shared/fields.ts'
import type { Action } from './interrupts.ts'

/** Where in a thread a call was made. */
export interface Place {
  toolCallId?: string
  occurrence?: number
  /** The AI message that made it, where that is certain. */
  origin?: { id: unknown; index: number }
}

/** The messages of a result: class instances, plain JSON, or LangChain's serialised form. */
export function threadMessages(result: unknown): Fields[] {
  return listOf(recordOf(result).messages).map((message) => {
    const { kwargs, id } = recordOf(message)
    if (!kwargs) return recordOf(message)
    const type = String(listOf(id).at(-1)).replace(/Message.*/, '')
    return { ...recordOf(kwargs), type: type.toLowerCase() }
  })
}

/** The calls that a message makes. */
export function toolCallsIn(message?: Fields): Fields[] {
  return listOf(message?.tool_calls).map(recordOf)
}

/** Whether the model wrote a message. */
export function isAi({ type }: Fields): boolean {
  return type === 'ai'
}

/**
 * Finds each action, in order, among the calls of the last AI message. A batched interrupt has no
 * call ids and skips ungated calls; a subgraph's calls are not there at all.
 */
export function createLocator(result: unknown): (action: Action) => Place {
  const messages = threadMessages(result)
  const index = messages.findLastIndex(isAi)
  const turn = messages.findLastIndex(({ type }) => type === 'human')
  const calls = toolCallsIn(messages[index])
  const earlier = messages.slice(turn + 1, Math.max(index, 0)).flatMap(toolCallsIn)
  const free = new Set(calls)

  return ({ name, args, toolCallId }) => {
    const wanted = stableJson([name, args])
    const call = [...free].find(
      (one) => stableJson([one.name, one.args]) === wanted && (toolCallId ?? one.id) === one.id,
    )
    if (!call) {
      // A subgraph's id must not put its buttons on the card of its parent's call.
      return [...earlier, ...calls].some(({ id }) => id === toolCallId) ? {} : { toolCallId }
    }
    free.delete(call)
    const twins = (among: Fields[]): number => among.filter(({ id }) => id === call.id).length
    return {
      toolCallId: firstText(call.id),
      occurrence: twins([...earlier, ...calls.slice(0, calls.indexOf(call))]),
      origin: twins(calls) === 1 ? { id: messages[index]!.id, index } : undefined,
    }
  }
}
