import type { CodexCommandReply } from '../shared/requests/codex-command.ts'
import type { McpReply } from '../shared/requests/elicitation.ts'

/** A message from `codex app-server` that needs no answer. */
export interface CodexNotification {
  method: string
  params?: unknown
}

/** A message from `codex app-server` that waits for an answer under its `id`. */
export interface CodexRequest extends CodexNotification {
  id: string | number
}

/** The result of `item/permissions/requestApproval`. */
type PermissionsReply = { permissions: Record<string, unknown>; scope: 'turn' | 'session' }

/** The `result` to send for a request. */
export type CodexReply = CodexCommandReply | PermissionsReply | McpReply
