import type { GateContext } from '../runtime/context.ts'
import type { Awaitable, StoredApproval, StoredInboxPage } from '../stores/contract.ts'
import { refresh } from './ending.ts'
import { checkPage } from './records.ts'

/** Reads on in a list of the store's. */
export type ReadList = (page: {
  limit: number
  cursor?: string
}) => Awaitable<StoredInboxPage | undefined>

const MAX_PAGE = 100
const CURSOR = /^[\w-]{1,100}$/

/** Each call can be megabytes long, so a page is read a few at a time. */
const CALLS_PER_READ = 4

/** A page reads on past calls that have lapsed, but not without end. */
const MAX_READS = 100

/** One page of a list, with each call brought up to date and then shown, if it still belongs. */
export async function readPage<Call>(
  context: GateContext,
  { limit = 20, cursor }: { limit?: number; cursor?: string },
  read: ReadList,
  show: (record: StoredApproval) => Call | false,
): Promise<{ calls: Call[]; next?: string }> {
  checkPage({ limit, cursor }, MAX_PAGE, CURSOR)
  const calls: Call[] = []
  let next = cursor
  let size = 0
  for (let reads = 0; reads < MAX_READS; reads++) {
    const page = await read({ limit: Math.min(limit - calls.length, CALLS_PER_READ), cursor: next })
    const stored = page?.approvals ?? []
    for (const record of await Promise.all(stored.map((one) => refresh(context, one)))) {
      const call = record && show(record)
      if (!call) continue
      calls.push(call)
      size += record.args?.length ?? 0
    }
    next = page?.next
    const isFull = calls.length >= limit || size >= context.settings.limits.argsBytes
    if (next === undefined || isFull) break
  }
  return next === undefined ? { calls } : { calls, next }
}
