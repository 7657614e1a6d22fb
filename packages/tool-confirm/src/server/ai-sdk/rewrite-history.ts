import type { ModelMessage, ToolContent, ToolResultPart } from 'ai'
import { TAG } from '../../protocol/call-record/codec.ts'
import type { History, PostedCall } from './read-history.ts'

/** Collects changes to a posted history, which itself stays as it is. */
export interface Rewrite {
  /** Gives a call this result. A text is an error. */
  tell: (call: PostedCall, said: string | ToolResultPart['output']) => void
  /** Leaves a call with this answer and no result, so that the SDK acts on it. */
  answer: (call: PostedCall, approved: boolean, reason?: string) => void
  /** Takes the answer off a call that still waits. */
  unanswer: (call: PostedCall) => void
  setInput: (call: PostedCall, input: unknown) => void
  /** The new history. The SDK acts only on answers in the last message, so `resumes` puts them there. */
  finish: (resumes: boolean) => ModelMessage[]
}

function withoutTag(part: object): object {
  const { providerOptions, ...rest } = part as { providerOptions?: Record<string, unknown> }
  if (!providerOptions?.[TAG]) return part
  const { [TAG]: _tag, ...others } = providerOptions
  return Object.keys(others).length > 0 ? { ...rest, providerOptions: others } : rest
}

/** Whether a reply only carried the gate's words. Providers refuse a message with no content. */
export function isBlank({ role, content }: ModelMessage): boolean {
  if (role !== 'assistant' || !Array.isArray(content)) return false
  return content.every((part) => part.type === 'text' && !part.text && !part.providerOptions)
}

/** Starts a rewrite. */
export function createRewrite({ messages, lastStep }: History): Rewrite {
  const replaced = new Map<object | undefined, object | undefined>()
  const added = new Map<number, ToolContent>()

  function add({ at }: PostedCall, part: ToolContent[number]): void {
    added.set(at, [...(added.get(at) ?? []), part])
  }

  function rewriteMessage(message: ModelMessage): ModelMessage {
    if (!Array.isArray(message.content)) return message
    const content = message.content.flatMap((part) => {
      const next = replaced.has(part) ? replaced.get(part) : part
      return next ? [withoutTag(next)] : []
    })
    return { ...message, content } as ModelMessage
  }

  return {
    tell(call, said) {
      const { toolCallId, toolName } = call.part
      const output =
        typeof said === 'string' ? ({ type: 'error-text', value: said } as const) : said
      const result: ToolResultPart = {
        ...call.result,
        type: 'tool-result',
        toolCallId,
        toolName,
        output,
      }
      if (call.result) replaced.set(call.result, result)
      else add(call, result)
    },
    answer(call, approved, reason) {
      const truth = {
        type: 'tool-approval-response',
        approvalId: call.approvalId!,
        approved,
        reason,
      } as const
      replaced.set(call.result, undefined)
      if (call.response) replaced.set(call.response, truth)
      else add(call, truth)
    },
    unanswer({ response, result }) {
      replaced.set(response, undefined).set(result, undefined)
    },
    setInput({ part, request }, input) {
      const { inputSchemaInput: _original, ...plain } = { ...request }
      replaced.set(part, { ...part, input }).set(request, plain)
    },
    finish(resumes) {
      const all: ModelMessage[] = []
      let lastAnswers: ModelMessage | undefined
      let step = -1
      for (const [index, posted] of messages.entries()) {
        all.push(rewriteMessage(posted))
        if (posted.role === 'assistant') step = index
        if (step < 0 || messages[index + 1]?.role === 'tool') continue
        const more = added.get(step) ?? []
        added.delete(step)
        const last = all.at(-1)!
        if (last.role === 'tool') last.content.push(...more)
        else if (more.length > 0) all.push({ role: 'tool', content: more })
        if (resumes && step === lastStep && all.at(-1)?.role === 'tool') lastAnswers = all.pop()
      }
      return (lastAnswers ? [...all, lastAnswers] : all).filter((message) => !isBlank(message))
    },
  }
}

/** Moves tool messages back beside their calls, ahead of the context that the route put between. */
export function resultsBesideCalls(messages: ModelMessage[]): ModelMessage[] {
  const ordered: ModelMessage[] = []
  let stepEnd = 0
  for (const message of messages) {
    if (message.role === 'tool') ordered.splice(stepEnd++, 0, message)
    else ordered.push(message)
    if (message.role === 'assistant') stepEnd = ordered.length
  }
  return ordered
}
