import { isRecord } from '../../../core/values.ts'
import type { Offer, ShownCall } from '../ask-and-reply.ts'
import { firstText, lines, listOf, recordOf } from '../fields.ts'
import { ALLOW_ONCE, DENY_ONCE } from '../once-choices.ts'

/** The params of MCP's `elicitation/create`, or of Codex's `mcpServer/elicitation/request`. */
export interface McpElicitation {
  mode?: string
  message: string
  requestedSchema?: unknown
  _meta?: unknown
  /** Only Codex names the server. */
  serverName?: string
}

/** The result of an elicitation. */
export type McpReply = {
  action: 'accept' | 'decline' | 'cancel'
  content?: Record<string, string | number | boolean | string[]>
  _meta?: Record<string, unknown>
}

/** Whether an elicitation asks only yes or no: it has no field to fill in and no page to visit. */
export function isYesOrNo(params: McpElicitation): boolean {
  const { mode = 'form', message, requestedSchema, _meta } = params
  const { properties, required } = recordOf(requestedSchema)
  const kind = recordOf(_meta).codex_approval_kind ?? 'mcp_tool_call'
  return (
    mode === 'form' &&
    kind === 'mcp_tool_call' &&
    typeof message === 'string' &&
    isRecord(properties) &&
    Object.keys(properties).length === 0 &&
    listOf(required).length === 0
  )
}

/** Accept and decline, and an accept for each `persist` value that the request offers. */
export function elicitationOffers({ _meta }: McpElicitation, canPersist = true): Offer<McpReply>[] {
  const offered = canPersist ? [recordOf(_meta).persist].flat() : []
  const remembering = (['session', 'always'] as const)
    .filter((persist) => offered.includes(persist))
    .map((persist): Offer<McpReply> => ({
      choice: { id: `allow_${persist}`, effect: 'allow', remember: persist },
      reply: { action: 'accept', content: {}, _meta: { persist } },
    }))
  return [
    { choice: ALLOW_ONCE, reply: { action: 'accept', content: {} } },
    ...remembering,
    { choice: DENY_ONCE, reply: { action: 'decline' } },
  ]
}

function displayedArgs(display: unknown): Record<string, unknown> | undefined {
  const fields = listOf(display).map(recordOf)
  const entries = fields.map(({ name, value }) => [String(name), value] as const)
  return entries.length > 0 ? Object.fromEntries(entries) : undefined
}

/** What the card shows. MCP itself sends only a message; the rest is Codex's metadata. */
export function describeElicitation(params: McpElicitation): ShownCall {
  const meta = recordOf(params._meta)
  return {
    toolName: firstText(meta.tool_title, meta.tool_name) ?? '',
    args: meta.tool_params ?? displayedArgs(meta.tool_params_display),
    server: firstText(params.serverName, meta.connector_name),
    message: lines(params.message, meta.tool_description),
  }
}
