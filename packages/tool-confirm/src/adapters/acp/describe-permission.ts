import { isText } from '../../core/values.ts'
import type { ShownCall } from '../shared/ask-and-reply.ts'
import { firstText, lines, recordOf } from '../shared/fields.ts'
import { type CallInput, readCallInput } from './call-input.ts'
import type { AcpPermissionRequest, AcpToolCall } from './protocol.ts'
import { isToolCall, type KnownCall } from './tool-calls.ts'

/** The call that a request names. Only a version 2 request, which has a title, may name none. */
export function namedCall(request: AcpPermissionRequest): AcpToolCall | undefined {
  const { toolCall, toolCallId } = recordOf(request.subject)
  const named = [request.toolCall, toolCall, { toolCallId }].find(isToolCall)
  if (named || isText(request.title)) return named
  throw new TypeError('A permission request needs a toolCall with a toolCallId, or a title.')
}

function subjectInput(subject: Record<string, unknown>): CallInput {
  if (subject.type !== 'command') return { args: subject }
  return { args: { command: subject.command, cwd: subject.cwd }, card: 'terminal' }
}

/** What the card shows: the request, over all that the agent has said about its call. */
export function describePermission(request: AcpPermissionRequest, known?: KnownCall): ShownCall {
  const { toolCall, title, description, subject } = request
  const call: Partial<AcpToolCall> = (toolCall ? known?.v1 : known?.v2) ?? {}
  const isAboutCall = !subject || subject.type === 'tool_call'
  const { args, card, note } = isAboutCall ? readCallInput(call) : subjectInput(subject)
  const toolName = firstText(call.name, card, call.title, call.kind) ?? ''
  const isTitleShown = call.title === toolName || call.title === recordOf(args).command
  const callTitle = isTitleShown ? undefined : call.title
  return {
    toolName,
    args,
    toolCallId: call.toolCallId,
    occurrence: known?.occurrence,
    message: lines(title ?? callTitle, description, note),
  }
}
