import { SetMap } from '../../../core/set-map.ts'
import type { PendingFilter, StoredApproval } from '../contract.ts'

/** The pending approvals, by each thing that they are looked up by. */
export class WaitingCalls {
  readonly #byUser = new SetMap<string, StoredApproval>()
  readonly #bySession = new SetMap<string, StoredApproval>()

  add(record: StoredApproval): void {
    this.#byUser.add(record.user, record)
    this.#bySession.add(record.session, record)
  }

  delete(record: StoredApproval): void {
    this.#byUser.delete(record.user, record)
    this.#bySession.delete(record.session, record)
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
}
