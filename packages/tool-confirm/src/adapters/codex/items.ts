import { isText, stableJson } from '../../core/values.ts'
import type { AskedRequest } from '../shared/ask-and-reply.ts'
import { recordOf } from '../shared/fields.ts'
import type { Fields } from './protocol.ts'

/** A command, file change or tool call that Codex has started and not completed. */
export interface Item {
  id: string
  threadId: unknown
  /** The item as Codex last described it. */
  fields: Fields
  /** How many earlier items had this id. */
  occurrence: number
  /** The requests about it. */
  requests: AskedRequest[]
  /** A request was about only a part of it, such as a sub-command or its input. */
  askedInParts?: boolean
}

/** The items that are under way in one turn. */
export interface Items {
  start: (threadId: unknown, fields: Fields) => void
  find: (threadId: unknown, itemId: unknown) => Item | undefined
  /** The tool call that an elicitation asks about, unless that is not certain. */
  findToolCall: (elicitation: Fields) => Item | undefined
  /** Gives the item for the last time. */
  complete: (threadId: unknown, itemId: unknown) => Item | undefined
}

function itemKey(threadId: unknown, itemId: unknown): string {
  return JSON.stringify([threadId, itemId])
}

function isAskedAbout({ threadId, fields, requests }: Item, elicitation: Fields): boolean {
  const meta = recordOf(elicitation._meta)
  return (
    requests.length === 0 &&
    threadId === elicitation.threadId &&
    fields.type === 'mcpToolCall' &&
    fields.server === elicitation.serverName &&
    fields.tool === meta.tool_name &&
    stableJson(fields.arguments ?? {}) === stableJson(meta.tool_params ?? {})
  )
}

/** Follows the items of one turn, those of its sub-agents' threads included. */
export function trackItems(): Items {
  const items = new Map<string, Item>()
  const counts = new Map<string, number>()

  return {
    start(threadId, fields) {
      const { id } = fields
      if (!isText(id)) return
      const known = items.get(itemKey(threadId, id))
      if (known) {
        known.fields = fields
        return
      }
      const occurrence = counts.get(id) ?? 0
      counts.set(id, occurrence + 1)
      items.set(itemKey(threadId, id), { id, threadId, fields, occurrence, requests: [] })
    },
    find: (threadId, itemId) => items.get(itemKey(threadId, itemId)),
    findToolCall(elicitation) {
      const alike = [...items.values()].filter((item) => isAskedAbout(item, elicitation))
      return alike.length === 1 ? alike[0] : undefined
    },
    complete(threadId, itemId) {
      const item = items.get(itemKey(threadId, itemId))
      items.delete(itemKey(threadId, itemId))
      return item
    },
  }
}
