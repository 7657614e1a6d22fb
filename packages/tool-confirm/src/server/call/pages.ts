// The lists that are read a page at a time. What has lapsed unseen is ended as it is read.
import type { AuditEvent, AuditPage } from '../../protocol/wire.ts'
import { InputError } from '../errors.ts'
import type { GateContext } from '../runtime/context.ts'
import type { Awaitable, StoredApproval, StoredInboxPage } from '../stores/contract.ts'
import type { AllowedPage, PageRequest } from '../types.ts'
import { refresh } from './ending.ts'
import { endLapsedCalls } from './lookup.ts'

/** Reads on in a list of the store's. */
export type ReadList = (
  page: PageRequest & { limit: number },
) => Awaitable<StoredInboxPage | undefined>

/** Each call can be megabytes long, so a page is read a few at a time. */
const CALLS_PER_READ = 4

/** A page reads on past calls that have lapsed, but not without end. */
const MAX_READS = 100

const CALL_PAGES = { maxLimit: 100, cursorShape: /^[\w-]{1,100}$/ }
const AUDIT_PAGES = { maxLimit: 1000, cursorShape: /^\d{1,15}(-\d{1,15})?$/ }

function checkPage(limit: number, cursor: string | undefined, kind: typeof CALL_PAGES): void {
  if (!Number.isInteger(limit) || limit < 1 || limit > kind.maxLimit) {
    throw new InputError(`limit must be a whole number from 1 to ${kind.maxLimit}.`)
  }
  if (cursor !== undefined && !kind.cursorShape.test(cursor)) {
    throw new InputError('cursor must be the `next` of an earlier page.')
  }
}

/** One page of a list, with each call brought up to date and then shown, if it still belongs. */
export async function readPage<Call>(
  context: GateContext,
  { limit = 20, cursor }: PageRequest,
  read: ReadList,
  show: (record: StoredApproval) => Call | false,
): Promise<{ calls: Call[]; next?: string }> {
  checkPage(limit, cursor, CALL_PAGES)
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

function listedCall(record: StoredApproval): AllowedPage['calls'][number] {
  const { id: approvalId, user, session, scope, toolName, server, verdict } = record
  const args: unknown = JSON.parse(verdict?.edit?.json ?? record.args ?? '{}')
  return { user, session, scope, approvalId, toolName, server, args }
}

/** One page of the requested calls that wait for someone to run them. Large arguments end it early. */
export function listAllowed(context: GateContext, request: PageRequest): Promise<AllowedPage> {
  const read: ReadList = async (query) => {
    const page = await context.ledger.use((store) => store.allowed?.(query))
    if (!page) throw new TypeError('gate.listAllowed: the store lacks the method `allowed`.')
    return page
  }
  return readPage(context, request, read, (call) => call.phase === 'allowed' && listedCall(call))
}

/** Withdraws the lapsed allows among the newest events. Resolves with whether there were any. */
async function withdrawLapsed(context: GateContext, events: AuditEvent[]): Promise<boolean> {
  const newest = new Map(events.toReversed().map((event) => [event.approvalId, event]))
  let found = false
  for (const { status, user, approvalId } of newest.values()) {
    if (status !== 'allowed') continue
    const record = await refresh(context, await context.ledger.get({ user, id: approvalId }))
    found ||= record?.withdrawn !== undefined
  }
  return found
}

/** One page of a user's audit log, as copies. The first also has the endings that nobody had read. */
export async function readAudit(
  context: GateContext,
  { user, limit = 50, cursor }: PageRequest & { user: string },
): Promise<AuditPage> {
  checkPage(limit, cursor, AUDIT_PAGES)
  const read = async (): Promise<AuditPage> =>
    structuredClone(await context.ledger.use((store) => store.audit(user, limit, cursor)))
  if (cursor !== undefined) return read()
  await endLapsedCalls(context, user)
  const page = await read()
  return (await withdrawLapsed(context, page.events)) ? read() : page
}
