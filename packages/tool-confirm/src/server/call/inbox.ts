import type { InboxPage } from '../../protocol/wire.ts'
import { checkActor, inboxesFor, isApprover } from '../ledger/approvers.ts'
import { inboxCall } from '../ledger/frames.ts'
import type { GateContext } from '../runtime/context.ts'
import type { StoredApproval } from '../stores/contract.ts'
import type { Gate } from '../types.ts'
import { stillPending } from './lookup.ts'
import { checkPage } from './records.ts'

const MAX_INBOX_PAGE = 100
const INBOX_CURSOR = /^[\w-]{1,100}$/

/** Each call can be megabytes long, so a page is read a few at a time. */
const CALLS_PER_READ = 4

/** A page reads on past calls that have lapsed, but not without end. */
const MAX_READS = 100

/** One page of the calls that a second person may decide. Large arguments end it early. */
export async function readInbox(
  context: GateContext,
  { user, roles, limit = 20, cursor }: Parameters<Gate['inbox']>[0],
): Promise<InboxPage> {
  const { ledger, settings } = context
  const actor = { user, roles }
  checkActor(actor, settings.limits)
  checkPage({ limit, cursor }, MAX_INBOX_PAGE, INBOX_CURSOR)
  if (!roles?.length) return { calls: [] }

  const found: StoredApproval[] = []
  const whose = { roles: inboxesFor(settings, roles), exceptUser: user }
  let next = cursor
  for (let reads = 0; reads < MAX_READS; reads++) {
    const query = { ...whose, limit: Math.min(limit - found.length, CALLS_PER_READ), cursor: next }
    const page = await ledger.use((store) => store.inbox(query))
    const theirs = page.approvals.filter((record) => isApprover(settings, record, actor))
    found.push(...(await stillPending(context, theirs)))
    next = page.next
    const size = found.reduce((sum, { args = '' }) => sum + args.length, 0)
    if (next === undefined || found.length >= limit || size >= settings.limits.argsBytes) break
  }
  const calls = found.map(inboxCall)
  return next === undefined ? { calls } : { calls, next }
}
