import type { ModelMessage, ToolContent } from 'ai'
import { TAG } from '../../protocol/call-record/codec.ts'
import type { History, PostedCall } from './read-history.ts'

/** A posted part, and what takes its place. Without the first it is new, and without the second it goes. */
type Change = [posted: object | undefined, truth: object | undefined]

function* changesTo(call: PostedCall): Generator<Change> {
  const { part, approvalId, request, response, result } = call
  const { editedArgs, output: said, answer } = call.truth
  if (editedArgs !== undefined) {
    const { inputSchemaInput: _original, ...plain } = { ...request }
    yield [part, { ...part, input: editedArgs }]
    if (request) yield [request, plain]
  }
  if (answer !== undefined) {
    yield [response, answer ? { type: 'tool-approval-response', approvalId, ...answer } : undefined]
    yield [result, undefined]
  } else if (said !== undefined) {
    const { toolCallId, toolName } = part
    const output = typeof said === 'string' ? { type: 'error-text', value: said } : said
    yield [result, { ...result, type: 'tool-result', toolCallId, toolName, output }]
  }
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

/** The history with each call's truth. */
export function writeHistory({ messages, calls }: History, resumes: boolean): ModelMessage[] {
  const replaced = new Map<object, object[]>()
  const added = messages.map((): object[] => [])
  for (const call of calls) {
    for (const [posted, truth] of changesTo(call)) {
      if (posted) replaced.set(posted, truth ? [truth] : [])
      else if (truth) added[call.at]!.push(truth)
    }
  }

  const all: ModelMessage[] = []
  const due: ToolContent = []
  for (const [at, message] of messages.entries()) {
    const content = Array.isArray(message.content)
      ? message.content.flatMap((part) => replaced.get(part) ?? part).map(withoutTag)
      : message.content
    const copy = { ...message, content } as ModelMessage
    all.push(copy)
    due.push(...(added[at] as ToolContent))
    if (due.length === 0 || messages[at + 1]?.role === 'tool') continue
    if (copy.role === 'tool') copy.content.push(...due.splice(0))
    else all.push({ role: 'tool', content: due.splice(0) })
  }
  // The SDK acts only on answers in the last message.
  const answers = all.findLastIndex(({ role }) => role === 'tool' || role === 'assistant')
  if (resumes && all[answers]?.role === 'tool') all.push(...all.splice(answers, 1))
  return all.filter((message) => !isBlank(message))
}
