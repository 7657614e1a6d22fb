import type { ConfirmationRun } from '../../core/store/store-api.ts'
import { askAndReply, oncePerRequest, type RequestContext } from '../shared/ask-and-reply.ts'
import { describePermission, namedCall, newsSince } from './describe-permission.ts'
import { optionOffers } from './options.ts'
import { reportProgress } from './progress.ts'
import type { AcpPermissionReply, AcpPermissionRequest, AcpSessionUpdate } from './protocol.ts'
import { isToolCall, type KnownCall, trackCalls } from './tool-calls.ts'

/** The two handlers of an ACP client, for one turn. */
export interface AcpAdapter {
  /** For every `session/update`: they say what a call is, and what became of it. */
  sessionUpdate: (params: AcpSessionUpdate) => void
  /** For `session/request_permission`. Resolves with the result that the handler must return. */
  requestPermission: (
    params: AcpPermissionRequest,
    context?: RequestContext,
  ) => Promise<AcpPermissionReply>
}

/** Shows the permission requests of one turn as approvals, with the agent's own options. */
export function acpAdapter(run: ConfirmationRun): AcpAdapter {
  const merge = trackCalls()

  function sessionUpdate({ sessionId, update }: AcpSessionUpdate): void {
    if (!isToolCall(update)) return
    const source = update.sessionUpdate
    if (
      source !== 'tool_call' &&
      source !== 'tool_call_update' &&
      source !== 'tool_call_content_chunk'
    )
      return
    const call = merge(sessionId, update, source)
    for (const request of call.requests) request.follow(call)
    reportProgress(call.requests, update.status)
  }

  async function requestPermission(
    params: AcpPermissionRequest,
    { signal }: RequestContext,
  ): Promise<AcpPermissionReply> {
    const offers = optionOffers(params?.options)
    const named = namedCall(params)
    const known = named && merge(params.sessionId, named, 'request')
    const shown = describePermission(params, known)
    const asked = askAndReply(run, { ...shown, offers }, signal)
    const follow = (call: KnownCall): void => {
      if (!asked.sent()) asked.show(newsSince(shown, describePermission(params, call)))
    }
    known?.requests.push({ ...asked, follow })
    return (await asked.reply) ?? { outcome: { outcome: 'cancelled' } }
  }

  return { sessionUpdate, requestPermission: oncePerRequest(requestPermission) }
}
