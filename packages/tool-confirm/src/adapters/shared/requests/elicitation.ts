import type { Offer, ShownCall } from '../ask-and-reply.ts'
import { firstText, lines, listOf, recordOf } from '../fields.ts'
import { ALLOW_ONCE, DENY_ONCE } from '../once-choices.ts'
import { readYesOrNo } from './yes-or-no.ts'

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

/** What an accept fills in. */
function acceptedContent(params: McpElicitation): NonNullable<McpReply['content']> {
  const field = readYesOrNo(params)?.field
  return field ? { [field.name]: field.yes } : {}
}

/**
 * Accept and decline, and an accept for each `persist` value that the request offers. A no is never
 * an accept with the field set to false, which a server that reads only the action would run.
 */
export function elicitationOffers(params: McpElicitation, canPersist = true): Offer<McpReply>[] {
  const meta = recordOf(params._meta)
  const content = acceptedContent(params)
  const offered = canPersist ? [meta.persist].flat() : []
  // Codex remembers the tool, whatever its arguments.
  const covers = firstText(meta.tool_title, meta.tool_name)
  const remembering = (['session', 'always'] as const)
    .filter((persist) => offered.includes(persist))
    .map((persist): Offer<McpReply> => ({
      choice: { id: `allow_${persist}`, effect: 'allow', remember: persist, covers },
      reply: { action: 'accept', content, _meta: { persist } },
    }))
  return [
    { choice: ALLOW_ONCE, reply: { action: 'accept', content } },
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
  const field = readYesOrNo(params)?.field
  const filledIn = field ? acceptedContent(params) : undefined
  return {
    toolName: firstText(meta.tool_title, meta.tool_name) ?? '',
    args: meta.tool_params ?? displayedArgs(meta.tool_params_display) ?? filledIn,
    server: firstText(params.serverName, meta.connector_name),
    message: lines(params.message, meta.tool_description, field?.title, field?.description),
  }
}
