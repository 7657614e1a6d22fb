import type { InboxPage } from '../../protocol/wire.ts'
import { checkActor, inboxesFor, isApprover } from '../ledger/approvers.ts'
import { inboxCall } from '../ledger/frames.ts'
import type { GateContext } from '../runtime/context.ts'
import type { Settings } from '../settings.ts'
import type { Awaitable, StoredApproval, StoredInboxPage } from '../stores/contract.ts'
import { pageOf, positionOf } from '../stores/inbox-order.ts'
import type { Actor, Gate } from '../types.ts'
import { refresh } from './ending.ts'
import { listPending } from './lookup.ts'
import { checkPage } from './records.ts'

type PageRequest = Parameters<Gate['inbox']>[0]

/** Reads on in a list of the store's. */
type ReadList = (page: { limit: number; cursor?: string }) => Awaitable<StoredInboxPage | undefined>

const MAX_INBOX_PAGE = 100
const INBOX_CURSOR = /^[\w-]{1,100}$/

/** Each call can be megabytes long, so a page is read a few at a time. */
const CALLS_PER_READ = 4

/** A page reads on past calls that have lapsed, but not without end. */
const MAX_READS = 100

/** Whether someone may see a call: they asked for it, decided it, or could have. */
function maySee(settings: Settings, record: StoredApproval, actor: Actor): boolean {
  const isTheirs = actor.user === record.user || actor.user === record.verdict?.approver
  return isTheirs || isApprover(settings, record, actor)
}

/** One page of a list, with each call brought up to date. Large arguments end it early. */
async function readPage(
  context: GateContext,
  { user, roles, limit = 20, cursor }: PageRequest,
  read: ReadList,
  belongs: (record: StoredApproval) => boolean,
): Promise<InboxPage> {
  const { settings } = context
  const actor = { user, roles }
  checkActor(actor, settings.limits)
  checkPage({ limit, cursor }, MAX_INBOX_PAGE, INBOX_CURSOR)
  const found: StoredApproval[] = []
  let next = cursor
  for (let reads = 0; reads < MAX_READS; reads++) {
    const page = await read({ limit: Math.min(limit - found.length, CALLS_PER_READ), cursor: next })
    const seen = page?.approvals.filter((record) => maySee(settings, record, actor)) ?? []
    for (const record of await Promise.all(seen.map((stored) => refresh(context, stored)))) {
      if (record && belongs(record)) found.push(record)
    }
    next = page?.next
    const size = found.reduce((sum, { args = '' }) => sum + args.length, 0)
    if (next === undefined || found.length >= limit || size >= settings.limits.argsBytes) break
  }
  const calls = found.map((record) => inboxCall(record, user))
  return next === undefined ? { calls } : { calls, next }
}

/** The calls that a second person may decide, oldest first. */
export function readInbox(context: GateContext, request: PageRequest): Promise<InboxPage> {
  const { user, roles } = request
  const read: ReadList = (page) => {
    if (!roles?.length) return undefined
    const query = { ...page, roles: inboxesFor(context.settings, roles), exceptUser: user }
    return context.ledger.use((store) => store.inbox(query))
  }
  return readPage(context, request, read, (call) => call.phase === 'pending' && call.user !== user)
}

/** Someone's own calls that wait for a second person, oldest first. */
export function readRequests(context: GateContext, request: PageRequest): Promise<InboxPage> {
  let waiting: StoredApproval[] | undefined
  const read: ReadList = async ({ limit, cursor = '' }) => {
    waiting ??= (await listPending(context, request.user)).filter(({ approvers }) => approvers)
    const later = waiting
      .map((record) => ({ record, position: positionOf(record.createdAt, record.id) }))
      .filter(({ position }) => position > cursor)
    const { page, next } = pageOf(later, limit)
    return { approvals: page.map(({ record }) => record), next }
  }
  return readPage(context, request, read, ({ phase }) => phase === 'pending')
}

/** The calls that have stopped waiting for a second person and that someone may see, newest first. */
export function readDecisions(context: GateContext, request: PageRequest): Promise<InboxPage> {
  const { user, roles = [] } = request
  const read: ReadList = (page) => {
    const query = { ...page, roles: inboxesFor(context.settings, roles), user }
    return context.ledger.use((store) => store.decided?.(query))
  }
  return readPage(context, request, read, ({ phase }) => phase !== 'pending')
}

/** One call, up to date. To someone with no right to it there is none. A link names no `asker`. */
export async function findCall(
  context: GateContext,
  actor: Actor,
  id: string,
  asker?: string,
): Promise<StoredApproval | undefined> {
  const { ledger, settings } = context
  let stored = await ledger.get({ user: asker ?? actor.user, id })
  if (!stored && asker === undefined) {
    stored = await ledger.use((store) => {
      if (!store.byId) throw new TypeError('A link to one call needs the store method `byId`.')
      return store.byId(id)
    })
  }
  return stored && maySee(settings, stored, actor) ? refresh(context, stored) : undefined
}
