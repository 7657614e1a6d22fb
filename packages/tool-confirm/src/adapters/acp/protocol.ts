/** The fields of a tool call, or of an update to one. */
export interface AcpToolCall {
  toolCallId: string
  name?: string | null
  title?: string | null
  kind?: string | null
  status?: string | null
  rawInput?: unknown
  content?: unknown
  locations?: unknown
}

/** The params of `session/update`. */
export interface AcpSessionUpdate {
  sessionId: string
  update: { sessionUpdate: string }
}

/** The params of `session/request_permission`, in protocol version 1 or 2. */
export interface AcpPermissionRequest {
  sessionId: string
  options: { optionId: string; name: string; kind: string }[]
  /** Version 1. */
  toolCall?: AcpToolCall
  /** Version 2, as are `description` and `subject`. */
  title?: string
  description?: string | null
  subject?: { type: string } | null
}

/** The result of that request. */
export interface AcpPermissionReply {
  outcome: { outcome: 'selected'; optionId: string } | { outcome: 'cancelled' }
}
