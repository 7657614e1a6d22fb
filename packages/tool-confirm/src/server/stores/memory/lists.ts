import type { InboxQuery } from '../contract.ts'
import { type InboxEntry, indexAfter, pageOf, positionOf } from '../positions.ts'
import type { Listing } from '../listing.ts'

type Entry = InboxEntry & Listing

/** Named lists of approvals, each sorted by position. */
export class Lists {
  readonly #byName = new Map<string, Entry[]>()
  readonly #byId = new Map<string, Entry>()

  add({ user, id }: Pick<InboxEntry, 'user' | 'id'>, listing: Listing): void {
    const entry = { ...listing, user, id, position: positionOf(listing.rank, id) }
    this.#byId.set(id, entry)
    for (const name of entry.lists) {
      const list = this.#byName.get(name) ?? []
      list.splice(indexAfter(list, entry.position), 0, entry)
      this.#byName.set(name, list)
    }
  }

  delete(id: string): void {
    const entry = this.#byId.get(id)
    if (!entry) return
    this.#byId.delete(id)
    for (const name of entry.lists) {
      const list = this.#byName.get(name)!
      list.splice(indexAfter(list, entry.position) - 1, 1)
      if (list.length === 0) this.#byName.delete(name)
    }
  }

  /** Drops the overdue entries that it passes, so that the next read need not pass them. */
  read({ roles, exceptUser, limit, cursor = '' }: InboxQuery): { page: Entry[]; next?: string } {
    const now = Date.now()
    const overdue: Entry[] = []
    const entries = roles.flatMap((name) => {
      const list = this.#byName.get(name) ?? []
      const found: Entry[] = []
      for (let at = indexAfter(list, cursor); at < list.length && found.length <= limit; at++) {
        const entry = list[at]!
        if ((entry.expiresAt ?? Infinity) <= now) overdue.push(entry)
        else if (entry.user !== exceptUser) found.push(entry)
      }
      return found
    })
    for (const { id } of overdue.reverse()) this.delete(id)
    return pageOf(entries, limit)
  }
}
