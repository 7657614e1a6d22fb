// The SDK sends the page whatever a tool throws, unless the route's response has `onError`. It also
// builds the model's next prompt from that stream. So the text is masked there, and put back here.
import type { ModelMessage, ToolResultPart } from 'ai'
import { messageOf } from '../../core/values.ts'
import { internalsOf } from '../internals.ts'
import { mapContent } from './map-content.ts'
import type { StreamPart } from './stream-parts.ts'
import type { Turn } from './turn.ts'

/** Stands in the stream for what a tool threw, which is its `cause`. Anyone may read its text. */
export class ToolFailure extends Error {
  override toString(): string {
    return this.message
  }
}

/** A call that has ended with an error, which need not be the tool's own. */
export interface Failed {
  toolCallId: string
  error: unknown
}

/** Runs the host's code on a new call's input. The SDK quotes what that throws in its own error. */
export async function readInput<Value>(turn: Turn, read: () => Value): Promise<Awaited<Value>> {
  try {
    return await read()
  } catch (thrown) {
    const { mask } = internalsOf(turn.gate)
    turn.masks.set(thrown, mask('tool', thrown).message)
    throw thrown
  }
}

function textOf(thrown: unknown): string {
  if (thrown instanceof Error) return thrown.toString()
  return typeof thrown === 'object' ? JSON.stringify(thrown) : messageOf(thrown)
}

function maskWithin(masks: Turn['masks'], error: unknown): string | undefined {
  return masks.get(error) ?? (error instanceof Error ? maskWithin(masks, error.cause) : undefined)
}

/** A part of the stream, without the text that a tool has thrown. */
export function masked({ masks }: Turn, part: StreamPart): StreamPart {
  const isInvalid = part.type === 'tool-call' && part.invalid
  if (!isInvalid && part.type !== 'tool-error') return part
  const { error } = part
  const shown = isInvalid ? maskWithin(masks, error) : masks.get(error)
  if (!shown) return part
  // A `tool-error` follows with only this error's text, which versions 6 and 7 word differently.
  if (isInvalid) masks.set(messageOf(error), shown).set(textOf(error), shown)
  return { ...part, error: new ToolFailure(shown, { cause: error }) } as StreamPart
}

/** The results that stand for a tool's own error. Models repeat call ids, so they pair from the end. */
function pair(messages: ModelMessage[], failed: Failed[]): Map<ToolResultPart, ToolFailure> {
  const pairs = new Map<ToolResultPart, ToolFailure>()
  const results = messages
    .flatMap((message) => (message.role === 'tool' ? message.content : []))
    .filter((part) => part.type === 'tool-result')
    .filter(({ output }) => output.type === 'error-text')
  for (const { toolCallId, error } of failed.toReversed()) {
    const at = results.findLastIndex((result) => result.toolCallId === toolCallId)
    const [result] = at < 0 ? [] : results.splice(at, 1)
    if (result && error instanceof ToolFailure) pairs.set(result, error)
  }
  return pairs
}

/**
 * Masks the errors of a turn's resumed calls in its first step's messages, and lists them. The SDK
 * keeps those very results for `response.messages`, without passing them through the stream.
 */
export function maskResumed({ tickets }: Turn, messages: ModelMessage[]): Failed[] {
  const failed = tickets.flatMap(({ call: { toolCallId }, failure }) =>
    failure ? [{ toolCallId, error: failure }] : [],
  )
  for (const [result, { message }] of pair(messages, failed)) {
    result.output = { type: 'error-text', value: message }
  }
  return failed
}

/** A step's messages, in which the model reads what the tools of this reply have thrown. */
export function withOwnErrors(messages: ModelMessage[], failed: Failed[]): ModelMessage[] {
  if (failed.length === 0) return messages
  const pairs = pair(messages, failed)
  return messages.map((message) =>
    mapContent(message, (part) => {
      if (part.type !== 'tool-result' || !pairs.has(part)) return part
      return { ...part, output: { type: 'error-text', value: textOf(pairs.get(part)!.cause) } }
    }),
  )
}
