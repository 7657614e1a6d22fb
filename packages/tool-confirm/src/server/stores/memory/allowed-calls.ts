import { allowedPage, allowedPosition, awaitsJob, pageStart } from '../allowed-order.ts'
import type { StoredApproval, StoredInboxPage } from '../contract.ts'
import { indexAfter } from '../inbox-order.ts'

/** The allowed calls that are left to a job, by deadline. */
export class AllowedCalls {
  readonly #list: { position: string; record: StoredApproval }[] = []

  add(record: StoredApproval): void {
    if (!awaitsJob(record)) return
    const position = allowedPosition(record)
    this.#list.splice(indexAfter(this.#list, position), 0, { position, record })
  }

  delete(record: StoredApproval): void {
    if (awaitsJob(record)) this.#list.splice(indexAfter(this.#list, allowedPosition(record)) - 1, 1)
  }

  page(limit: number, cursor?: string): StoredInboxPage {
    const start = indexAfter(this.#list, pageStart(cursor))
    const records = this.#list.slice(start, start + limit + 1).map(({ record }) => record)
    return allowedPage(records, limit)
  }
}
