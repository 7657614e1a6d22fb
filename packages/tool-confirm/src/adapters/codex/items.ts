import { isText, stableJson } from '../../core/values.ts'
import type { AskedRequest } from '../shared/ask-and-reply.ts'
import { type Fields, recordOf } from '../shared/fields.ts'

/** A command, file change or tool call of a turn, in its own thread or a sub-agent's. */
export interface Item {
  id: string
  threadId: unknown
  /** How many earlier items had this id. */
  occurrence: number
  /** The item as Codex last described it, for as long as it is under way. */
  fields?: Fields
  isAsked?: boolean
  /** Its events speak for a request only if that is the one request about the whole of it. */
  soleRequest?: AskedRequest
}

/** The item of this id that is under way. */
export function findItem(items: Item[], threadId: unknown, id: unknown): Item | undefined {
  return items.findLast((item) => item.fields && item.id === id && item.threadId === threadId)
}

/** Adds an item, or describes it anew. */
export function startItem(items: Item[], threadId: unknown, fields: Fields): void {
  const { id } = fields
  const known = findItem(items, threadId, id)
  if (known) known.fields = fields
  else if (isText(id)) {
    items.push({ id, threadId, fields, occurrence: items.filter((one) => one.id === id).length })
  }
}

/** The tool call that an elicitation asks about, unless that is not certain. */
export function findToolCall(items: Item[], elicitation: Fields): Item | undefined {
  const meta = recordOf(elicitation._meta)
  const alike = items.filter(
    ({ threadId, fields, isAsked }) =>
      !isAsked &&
      threadId === elicitation.threadId &&
      fields?.type === 'mcpToolCall' &&
      fields.server === elicitation.serverName &&
      fields.tool === meta.tool_name &&
      stableJson(fields.arguments ?? {}) === stableJson(meta.tool_params ?? {}),
  )
  return alike.length === 1 ? alike[0] : undefined
}
