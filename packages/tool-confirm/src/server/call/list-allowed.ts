import type { GateContext } from '../runtime/context.ts'
import type { StoredApproval } from '../stores/contract.ts'
import type { AllowedPage } from '../types.ts'
import { refresh } from './ending.ts'
import { checkPage } from './records.ts'

const MAX_PAGE = 100
const CURSOR = /^[\w-]{1,100}$/

/** Each call can be megabytes long, so a page is read a few at a time. */
const CALLS_PER_READ = 10

function listedCall(record: StoredApproval): AllowedPage['calls'][number] {
  const { id: approvalId, user, session, scope, toolName, server, verdict } = record
  const args: unknown = JSON.parse(verdict?.edit?.json ?? record.args ?? '{}')
  return { user, session, scope, approvalId, toolName, server, args }
}

/** One page of the requested calls that wait for someone to run them. Large arguments end it early. */
export async function listAllowed(
  context: GateContext,
  { limit = 20, cursor }: { limit?: number; cursor?: string },
): Promise<AllowedPage> {
  checkPage({ limit, cursor }, MAX_PAGE, CURSOR)
  const found: StoredApproval[] = []
  let next = cursor
  let size = 0
  do {
    const query = { limit: Math.min(limit - found.length, CALLS_PER_READ), cursor: next }
    const page = await context.ledger.use((store) => store.allowed?.(query))
    if (!page) throw new TypeError('gate.listAllowed: the store lacks the method `allowed`.')
    // This withdraws the allows of stopped runs.
    const records = await Promise.all(page.approvals.map((record) => refresh(context, record)))
    for (const record of records) {
      if (record?.phase !== 'allowed') continue
      found.push(record)
      size += record.args?.length ?? 0
    }
    next = page.next
  } while (next !== undefined && found.length < limit && size < context.settings.limits.argsBytes)
  const calls = found.map(listedCall)
  return next === undefined ? { calls } : { calls, next }
}
