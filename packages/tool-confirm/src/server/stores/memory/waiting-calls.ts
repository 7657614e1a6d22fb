import { SetMap } from '../../../core/set-map.ts'
import type { InboxQuery, PendingFilter, StoredApproval, StoredInboxPage } from '../contract.ts'
import { inboxesOf, indexAfter, nextRank, pageOf, positionOf } from '../inbox-order.ts'

interface Queued {
  position: string
  record: StoredApproval
}

/** The pending approvals, by each thing that they are looked up by. */
export class WaitingCalls {
  readonly #byUser = new SetMap<string, StoredApproval>()
  readonly #bySession = new SetMap<string, StoredApproval>()
  readonly #byRole = new Map<string, Queued[]>()
  readonly #positions = new Map<string, string>()

  add(record: StoredApproval): void {
    this.#byUser.add(record.user, record)
    this.#bySession.add(record.session, record)
    if (!record.approvers) return
    const position = positionOf(nextRank(record), record.id)
    this.#positions.set(record.id, position)
    for (const role of inboxesOf(record)) {
      const queue = this.#byRole.get(role) ?? []
      queue.splice(indexAfter(queue, position), 0, { position, record })
      this.#byRole.set(role, queue)
    }
  }

  delete(record: StoredApproval): void {
    this.#byUser.delete(record.user, record)
    this.#bySession.delete(record.session, record)
    const position = this.#positions.get(record.id)
    if (position === undefined) return
    this.#positions.delete(record.id)
    for (const role of inboxesOf(record)) {
      const queue = this.#byRole.get(role) ?? []
      queue.splice(indexAfter(queue, position) - 1, 1)
      if (queue.length === 0) this.#byRole.delete(role)
    }
  }

  count(user: string): number {
    return this.#byUser.get(user).size
  }

  list(user: string, { session, toolName, tags }: PendingFilter): StoredApproval[] {
    const own = this.#byUser.get(user)
    const inSession = session === undefined ? own : this.#bySession.get(session)
    const found: StoredApproval[] = []
    for (const record of inSession.size < own.size ? inSession : own) {
      if (tags && record.tags && !tags.some((tag) => record.tags!.includes(tag))) continue
      if (record.user !== user || record.session !== (session ?? record.session)) continue
      if (record.toolName === (toolName ?? record.toolName)) found.push(record)
    }
    return found
  }

  inbox({ roles, exceptUser, limit, cursor = '' }: InboxQuery): StoredInboxPage {
    const entries = roles.flatMap((role) => {
      const queue = this.#byRole.get(role) ?? []
      const found: Queued[] = []
      for (let at = indexAfter(queue, cursor); at < queue.length && found.length <= limit; at++) {
        if (queue[at]!.record.user !== exceptUser) found.push(queue[at]!)
      }
      return found
    })
    const { page, ...more } = pageOf(entries, limit)
    return { approvals: page.map(({ record }) => record), ...more }
  }
}
