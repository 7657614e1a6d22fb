import type { InboxQuery, PendingFilter, StoredApproval, StoredInboxPage } from '../contract.ts'
import { nextRank, pageOf, positionOf } from '../inbox-order.ts'
import { Groups } from './groups.ts'

interface Queued {
  position: string
  record: StoredApproval
}

/** The index of the first entry that comes after `position`. */
function indexAfter(queue: Queued[], position: string): number {
  let [low, high] = [0, queue.length]
  while (low < high) {
    const middle = Math.floor((low + high) / 2)
    if (queue[middle]!.position <= position) low = middle + 1
    else high = middle
  }
  return low
}

/** The pending approvals, by each thing that they are looked up by. */
export class WaitingCalls {
  readonly #byUser = new Groups<string, StoredApproval>()
  readonly #bySession = new Groups<string, StoredApproval>()
  readonly #byTool = new Groups<string, StoredApproval>()
  /** Those that have no tags are under the name of their tool. */
  readonly #byTag = new Groups<number | string, StoredApproval>()
  readonly #byRole = new Map<string, Queued[]>()
  readonly #positions = new Map<string, string>()
  readonly #arrivals = new Map<StoredApproval, number>()
  #arrived = 0

  add(record: StoredApproval): void {
    this.#arrivals.set(record, this.#arrived++)
    this.#byUser.add(record.user, record)
    this.#bySession.add(record.session, record)
    this.#byTool.add(record.toolName, record)
    for (const tag of record.tags ?? [record.toolName]) this.#byTag.add(tag, record)
    if (!record.approvers) return
    const position = positionOf(nextRank(record), record.id)
    this.#positions.set(record.id, position)
    for (const role of new Set(record.approvers)) {
      const queue = this.#byRole.get(role) ?? []
      queue.splice(indexAfter(queue, position), 0, { position, record })
      this.#byRole.set(role, queue)
    }
  }

  delete(record: StoredApproval): void {
    this.#arrivals.delete(record)
    this.#byUser.delete(record.user, record)
    this.#bySession.delete(record.session, record)
    this.#byTool.delete(record.toolName, record)
    for (const tag of record.tags ?? [record.toolName]) this.#byTag.delete(tag, record)
    const position = this.#positions.get(record.id)
    if (position === undefined) return
    this.#positions.delete(record.id)
    for (const role of new Set(record.approvers)) {
      const queue = this.#byRole.get(role) ?? []
      queue.splice(indexAfter(queue, position) - 1, 1)
      if (queue.length === 0) this.#byRole.delete(role)
    }
  }

  count(user: string): number {
    return this.#byUser.get(user).size
  }

  list(user: string, { session, toolName, tags }: PendingFilter): StoredApproval[] {
    const groups = [this.#byUser.get(user)]
    if (session !== undefined) groups.push(this.#bySession.get(session))
    if (toolName !== undefined) groups.push(this.#byTool.get(toolName))
    const smallest = groups.reduce((best, group) => (group.size < best.size ? group : best))
    const tagged = tags && toolName ? this.#tagged([toolName, ...tags], smallest.size) : undefined
    return (tagged ?? [...smallest]).filter(
      (record) =>
        record.user === user &&
        record.session === (session ?? record.session) &&
        record.toolName === (toolName ?? record.toolName) &&
        (!tags || !record.tags || record.tags.some((tag) => tags.includes(tag))),
    )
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

  /** Every user's calls under some keys of `#byTag`, oldest first, if they are fewer than `bound`. */
  #tagged(keys: (number | string)[], bound: number): StoredApproval[] | undefined {
    const groups = keys.map((key) => this.#byTag.get(key))
    if (groups.reduce((sum, { size }) => sum + size, 0) >= bound) return undefined
    const records = new Set(groups.flatMap((group) => [...group]))
    return [...records].sort((a, b) => this.#arrivals.get(a)! - this.#arrivals.get(b)!)
  }
}
