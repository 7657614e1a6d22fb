import { isRecord, isText } from '../../core/values.ts'
import type { ShownCall } from '../shared/ask-and-reply.ts'
import { firstText, lines, listOf, recordOf } from '../shared/fields.ts'
import type { AcpPermissionRequest, AcpToolCall } from './protocol.ts'
import { isToolCall, type MergeCall } from './tool-calls.ts'

/** A call's input. An agent that sends none is shown by the changes or files that it names. */
function callInput({ rawInput, content, locations }: Partial<AcpToolCall>): unknown {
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

function subjectInput(subject: Record<string, unknown>): unknown {
  return subject.type === 'command' ? { command: subject.command, cwd: subject.cwd } : subject
}

/** What the card shows: the request, over all that the agent has said about its call. */
export function describePermission(request: AcpPermissionRequest, merge: MergeCall): ShownCall {
  const { sessionId, toolCall, title, description } = request
  const subject = recordOf(request.subject)
  const named = [toolCall, subject.toolCall, { toolCallId: subject.toolCallId }].find(isToolCall)
  if (!named && !isText(title)) {
    throw new TypeError('A permission request needs a toolCall with a toolCallId, or a title.')
  }
  const known = named && merge(sessionId, named, 'request')
  const call: Partial<AcpToolCall> = (toolCall ? known?.v1 : known?.v2) ?? {}
  const commandName = subject.type === 'command' ? 'terminal' : undefined
  const toolName = firstText(call.name, commandName, call.title, call.kind) ?? ''
  const callTitle = call.title === toolName ? undefined : call.title
  const isAboutCall = !request.subject || subject.type === 'tool_call'
  return {
    toolName,
    args: isAboutCall ? callInput(call) : subjectInput(subject),
    toolCallId: call.toolCallId,
    occurrence: known?.occurrence,
    message: lines(title ?? callTitle, description),
  }
}
