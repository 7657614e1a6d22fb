import type { Offer, OpenRequest, ShownCall } from '../ask-and-reply.ts'
import { type Fields, fieldsBut, firstText, lines, listOf, recordOf } from '../fields.ts'
import { ALLOW_ONCE, DENY_ONCE } from '../once-choices.ts'
import { readYesOrNo } from './yes-or-no.ts'

/** The params of MCP's `elicitation/create`, or of Codex's `mcpServer/elicitation/request`. */
export interface McpElicitation {
  mode?: string
  message: string
  requestedSchema?: unknown
  _meta?: unknown
  /** Only Codex names the server, and where it is registered. */
  serverName?: string
  environmentId?: string | null
}

/** The result of an elicitation. */
export type McpReply = {
  action: 'accept' | 'decline' | 'cancel'
  content?: Record<string, string | number | boolean | string[]>
  _meta?: Record<string, unknown>
}

type NamedCall = Pick<ShownCall, 'toolName' | 'args' | 'declaration'>

/**
 * Accept and decline, and an accept for each `persist` value that the request offers. A no is never
 * an accept with the field set to false, which a server that reads only the action would run.
 */
export function elicitationOffers(params: McpElicitation, canPersist = true): Offer<McpReply>[] {
  const meta = recordOf(params._meta)
  const content = readYesOrNo(params)?.filledIn ?? {}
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

/** The `_meta` that has a place of its own on the card, or none. */
const READ_META =
  /^(tool_(name|title|description|annotations|params|params_display)|persist|codex_approval_kind|connector_(id|name)|progressToken)$|^io\.modelcontextprotocol\//

/** The call that Codex's metadata names, if it names one. */
function describeCall(meta: Fields): NamedCall {
  const displayed = listOf(meta.tool_params_display).map(recordOf)
  const values = Object.fromEntries(displayed.map(({ name, value }) => [name, value]))
  // Codex's labels for the parameters, and their order.
  const properties = Object.fromEntries(
    displayed.map(({ name, display_name: title }) => [name, title === name ? {} : { title }]),
  )
  return {
    toolName: firstText(meta.tool_name, meta.tool_title) ?? '',
    args: meta.tool_params ?? fieldsBut(values),
    declaration: fieldsBut({
      title: meta.tool_title,
      description: meta.tool_description,
      annotations: meta.tool_annotations,
      inputSchema: displayed.length > 0 ? { type: 'object', properties } : undefined,
    }),
  }
}

/**
 * An elicitation as a card asks it. MCP itself sends only a message. The call comes from Codex's
 * metadata, or from a client that knows which one it has under way.
 */
export function elicitationRequest(
  params: McpElicitation,
  canPersist?: boolean,
  known?: NamedCall,
): OpenRequest<McpReply> {
  const meta = recordOf(params._meta)
  const { filledIn, words = [] } = readYesOrNo(params) ?? {}
  const named = describeCall(meta)
  const call = named.toolName || !known ? named : known
  const { serverName, environmentId } = params
  const connector = serverName ? meta.connector_name : undefined
  const facts = { ...fieldsBut(meta, READ_META), connector, environmentId }
  return {
    ...call,
    args: call.args ?? filledIn,
    facts: fieldsBut(call.args === undefined ? facts : { ...facts, ...filledIn }),
    server: firstText(serverName, meta.connector_name),
    message: lines(params.message, meta.tool_description, ...words),
    offers: elicitationOffers(params, canPersist),
    cancelled: { action: 'cancel' },
  }
}
