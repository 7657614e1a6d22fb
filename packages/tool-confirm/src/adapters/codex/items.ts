import { isText, stableJson } from '../../core/values.ts'
import type { AskedRequest } from '../shared/ask-and-reply.ts'
import { type Fields, recordOf } from '../shared/fields.ts'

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

/** The items that are under way in one turn, those of its sub-agents' threads included. */
export class Items {
  readonly #items = new Map<string, Item>()
  readonly #counts = new Map<string, number>()

  start(threadId: unknown, fields: Fields): void {
    const { id } = fields
    const known = this.find(threadId, id)
    if (known) known.fields = fields
    else if (isText(id)) {
      const occurrence = this.#counts.get(id) ?? 0
      this.#counts.set(id, occurrence + 1)
      this.#items.set(itemKey(threadId, id), { id, threadId, fields, occurrence, requests: [] })
    }
  }

  find(threadId: unknown, itemId: unknown): Item | undefined {
    return this.#items.get(itemKey(threadId, itemId))
  }

  /** The tool call that an elicitation asks about, unless that is not certain. */
  findToolCall(elicitation: Fields): Item | undefined {
    const alike = [...this.#items.values()].filter((item) => isAskedAbout(item, elicitation))
    return alike.length === 1 ? alike[0] : undefined
  }

  /** Gives the item for the last time. */
  complete(threadId: unknown, itemId: unknown): Item | undefined {
    const item = this.find(threadId, itemId)
    this.#items.delete(itemKey(threadId, itemId))
    return item
  }
}
