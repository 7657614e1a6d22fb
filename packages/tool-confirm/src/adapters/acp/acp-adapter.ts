import type { ConfirmationRun } from '../../core/store/store-api.ts'
import { askAndReply, oncePerRequest, type RequestContext } from '../shared/ask-and-reply.ts'
import { describePermission } from './describe-permission.ts'
import { optionOffers } from './options.ts'
import type { AcpPermissionReply, AcpPermissionRequest, AcpSessionUpdate } from './protocol.ts'
import { isToolCall, trackCalls } from './tool-calls.ts'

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

/** Shows the permission requests of one turn as approvals, with the agent's own options. */
export function acpAdapter(run: ConfirmationRun): AcpAdapter {
  const merge = trackCalls()

  function sessionUpdate({ sessionId, update }: AcpSessionUpdate): void {
    if (!isToolCall(update)) return
    if (update.sessionUpdate === 'tool_call') merge(sessionId, update, 'announcement')
    if (update.sessionUpdate === 'tool_call_update') merge(sessionId, update, 'update')
  }

  async function requestPermission(
    params: AcpPermissionRequest,
    signal?: AbortSignal,
  ): Promise<AcpPermissionReply> {
    const offers = optionOffers(params?.options)
    const reply = await askAndReply(run, { ...describePermission(params, merge), offers }, signal)
    return reply ?? { outcome: { outcome: 'cancelled' } }
  }

  return { sessionUpdate, requestPermission: oncePerRequest(requestPermission) }
}
