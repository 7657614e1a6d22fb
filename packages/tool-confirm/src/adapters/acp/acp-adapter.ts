import type { ConfirmationRun } from '../../core/store/store-api.ts'
import type { Choice } from '../../core/types.ts'
import { isText } from '../../core/values.ts'
import {
  askAndReply,
  type Offer,
  oncePerRequest,
  type OpenRequest,
  type RequestContext,
} from '../shared/ask-and-reply.ts'
import { firstText, lines, recordOf } from '../shared/fields.ts'
import type {
  AcpPermissionReply,
  AcpPermissionRequest,
  AcpSessionUpdate,
  AcpToolCall,
} from './protocol.ts'
import { argsOf, type MergeCall, trackCalls } from './tool-calls.ts'

/** The two handlers of an ACP client, for one turn. */
export interface AcpAdapter {
  /** For every `session/update`: a permission request may name its call only by id. */
  sessionUpdate: (params: AcpSessionUpdate) => void
  /** For `session/request_permission`. Resolves with the result that the handler must return. */
  requestPermission: (
    params: AcpPermissionRequest,
    context?: RequestContext,
  ) => Promise<AcpPermissionReply>
}

const KINDS = new Map<unknown, Omit<Choice, 'id'>>([
  ['allow_once', { effect: 'allow' }],
  ['allow_always', { effect: 'allow', remember: 'always' }],
  ['reject_once', { effect: 'deny' }],
  ['reject_always', { effect: 'deny', remember: 'always' }],
])

const isCall = (value: unknown): value is AcpToolCall => isText(recordOf(value).toolCallId)

/** An option of an unknown kind is left out: the card could not say whether it allows. */
function offersOf(options: AcpPermissionRequest['options']): Offer<AcpPermissionReply>[] {
  const ids = Array.isArray(options) && options.map((option) => option?.optionId)
  if (!ids || !ids.every(isText) || new Set(ids).size < ids.length) {
    throw new TypeError('A permission request needs options, each with an optionId of its own.')
  }
  return options.flatMap(({ optionId, name, kind }) => {
    const meaning = KINDS.get(kind)
    if (!meaning) return []
    const choice = { ...meaning, id: optionId, label: firstText(name) }
    return { choice, reply: { outcome: { outcome: 'selected', optionId } } }
  })
}

function describe(
  { sessionId, toolCall, title, description, subject }: AcpPermissionRequest,
  merge: MergeCall,
): Omit<OpenRequest<AcpPermissionReply>, 'offers'> {
  const about = recordOf(subject)
  const named = [toolCall, about.toolCall, { toolCallId: about.toolCallId }].find(isCall)
  if (!named && !isText(title)) {
    throw new TypeError('A permission request needs a toolCall with a toolCallId, or a title.')
  }
  const known = named && merge(sessionId, named, 'request')
  const call: Partial<AcpToolCall> = (toolCall ? known?.v1 : known?.v2) ?? {}
  const isCommand = about.type === 'command'
  const toolName = firstText(call.name, isCommand && 'terminal', call.title, call.kind) ?? ''
  let args = argsOf(call)
  if (isCommand) args = { command: about.command, cwd: about.cwd }
  else if (subject && about.type !== 'tool_call') args = subject
  return {
    toolName,
    args,
    toolCallId: call.toolCallId,
    occurrence: known?.occurrence,
    message: lines(title ?? (call.title !== toolName && call.title), description),
  }
}

/** Shows the permission requests of one turn as approvals, with the agent's own options. */
export function acpAdapter(run: ConfirmationRun): AcpAdapter {
  const merge = trackCalls()

  function sessionUpdate({ sessionId, update }: AcpSessionUpdate): void {
    if (!isCall(update)) return
    if (update.sessionUpdate === 'tool_call') merge(sessionId, update, 'announcement')
    if (update.sessionUpdate === 'tool_call_update') merge(sessionId, update, 'update')
  }

  async function requestPermission(
    params: AcpPermissionRequest,
    signal?: AbortSignal,
  ): Promise<AcpPermissionReply> {
    const offers = offersOf(params?.options)
    const reply = await askAndReply(run, { ...describe(params, merge), offers }, signal)
    return reply ?? { outcome: { outcome: 'cancelled' } }
  }

  return { sessionUpdate, requestPermission: oncePerRequest(requestPermission) }
}
