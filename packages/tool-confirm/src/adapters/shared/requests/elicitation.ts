import type { Offer, ShownCall } from '../ask-and-reply.ts'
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

/** The `_meta` that has a place of its own on the card, or none. */
const READ_META =
  /^(tool_(name|title|description|annotations|params|params_display)|persist|codex_approval_kind|connector_(id|name)|progressToken)$|^io\.modelcontextprotocol\//

/** Codex's labels for a tool's parameters, and their order. */
function displayedSchema(displayed: Fields[]): object {
  const labelled = displayed.map(({ name, display_name: label }) => [
    name,
    label === name ? {} : { title: label },
  ])
  return { type: 'object', properties: Object.fromEntries(labelled) }
}

/** The call that Codex's metadata names, if it names one. */
function describeCall(meta: Fields): NamedCall {
  const displayed = listOf(meta.tool_params_display).map(recordOf)
  const values = Object.fromEntries(displayed.map(({ name, value }) => [name, value]))
  return {
    toolName: firstText(meta.tool_name, meta.tool_title) ?? '',
    args: meta.tool_params ?? fieldsBut(values),
    declaration: fieldsBut({
      title: meta.tool_title,
      description: meta.tool_description,
      annotations: meta.tool_annotations,
      inputSchema: displayed.length > 0 ? displayedSchema(displayed) : undefined,
    }),
  }
}

/**
 * What the card shows. MCP itself sends only a message. The call comes from Codex's metadata, or
 * from a client that knows which one it has under way.
 */
export function describeElicitation(params: McpElicitation, known?: NamedCall): ShownCall {
  const meta = recordOf(params._meta)
  const field = readYesOrNo(params)?.field
  const filledIn = field ? acceptedContent(params) : undefined
  const named = describeCall(meta)
  const call = named.toolName || !known ? named : known
  const { serverName, environmentId } = params
  const connector = serverName ? meta.connector_name : undefined
  return {
    ...call,
    args: call.args ?? filledIn,
    facts: fieldsBut({
      ...fieldsBut(meta, READ_META),
      connector,
      environmentId,
      ...(call.args !== undefined && filledIn),
    }),
    server: firstText(serverName, meta.connector_name),
    message: lines(params.message, meta.tool_description, field?.title, field?.description),
  }
}
