import type { ConfirmationRun } from '../../core/store/store-api.ts'
import { askAndReply, oncePerRequest, type Handler } from '../shared/ask-and-reply.ts'
import { describePermission, namedCall, newsSince } from './describe-permission.ts'
import { optionOffers } from './options.ts'
import { reportProgress } from './progress.ts'
import type { AcpPermissionReply, AcpPermissionRequest, AcpSessionUpdate } from './protocol.ts'
import { isToolCall, type KnownCall, mergeUpdate } from './tool-calls.ts'

/** The two handlers of an ACP client, for one turn. */
export interface AcpAdapter {
  /** For every `session/update`: they say what a call is, and what became of it. */
  sessionUpdate: (params: AcpSessionUpdate) => void
  /** For `session/request_permission`. Resolves with the result that the handler must return. */
  requestPermission: Handler<AcpPermissionRequest, AcpPermissionReply>
}

const CALL_UPDATES = ['tool_call', 'tool_call_update', 'tool_call_content_chunk']

/** Shows the permission requests of one turn as approvals, with the agent's own options. */
export function acpAdapter(run: ConfirmationRun): AcpAdapter {
  const calls: KnownCall[] = []

  function sessionUpdate({ sessionId, update }: AcpSessionUpdate): void {
    if (!isToolCall(update) || !CALL_UPDATES.includes(update.sessionUpdate)) return
    const call = mergeUpdate(calls, sessionId, update, update.sessionUpdate)
    for (const listener of call.listeners) listener(update.status)
  }

  const requestPermission = oncePerRequest(async (params: AcpPermissionRequest, { signal }) => {
    const offers = optionOffers(params?.options)
    const named = namedCall(params)
    const known = named && mergeUpdate(calls, params.sessionId, named, 'request')
    const shown = describePermission(params, known)
    const cancelled: AcpPermissionReply = { outcome: { outcome: 'cancelled' } }
    const asked = askAndReply(run, { ...shown, offers, cancelled }, signal)
    known?.listeners.push((status) => {
      if (!asked.sent()) asked.show(newsSince(shown, describePermission(params, known)))
      void reportProgress(asked, status)
    })
    return asked.reply
  })

  return { sessionUpdate, requestPermission }
}
