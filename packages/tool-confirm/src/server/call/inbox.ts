import type { InboxPage } from '../../protocol/wire.ts'
import { checkActor, inboxesFor, isApprover } from '../ledger/approvers.ts'
import { inboxCall } from '../ledger/frames.ts'
import type { GateContext } from '../runtime/context.ts'
import type { Settings } from '../settings.ts'
import type { StoredApproval } from '../stores/contract.ts'
import { pageOf, positionOf } from '../stores/positions.ts'
import type { Actor, PageRequest } from '../types.ts'
import { refresh } from './ending.ts'
import { listPending } from './lookup.ts'
import { type ReadList, readPage } from './pages.ts'

/** Whether someone may see a call: they asked for it, decided it, or could have. */
function maySee(settings: Settings, record: StoredApproval, actor: Actor): boolean {
  const isTheirs = actor.user === record.user || actor.user === record.verdict?.approver
  return isTheirs || isApprover(settings, record, actor)
}

/** One page of the calls in a list that someone may see. */
async function pageFor(
  context: GateContext,
  request: Actor & PageRequest,
  read: ReadList,
  belongs: (record: StoredApproval) => boolean,
): Promise<InboxPage> {
  const { settings } = context
  checkActor(request, settings.limits)
  const readSeen: ReadList = async (query) => {
    const { approvals = [], next } = (await read(query)) ?? {}
    return { approvals: approvals.filter((record) => maySee(settings, record, request)), next }
  }
  return readPage(
    context,
    request,
    readSeen,
    (call) => belongs(call) && inboxCall(call, request.user),
  )
}

/** The calls that a second person may decide, oldest first. */
export function readInbox(context: GateContext, request: Actor & PageRequest): Promise<InboxPage> {
  const { user, roles } = request
  const read: ReadList = (page) => {
    if (!roles?.length) return undefined
    const query = { ...page, roles: inboxesFor(context.settings, roles), exceptUser: user }
    return context.ledger.use((store) => store.inbox(query))
  }
  return pageFor(context, request, read, (call) => call.phase === 'pending' && call.user !== user)
}

/** Someone's own calls that wait for a second person, oldest first. */
export function readRequests(
  context: GateContext,
  request: Actor & PageRequest,
): Promise<InboxPage> {
  let waiting: StoredApproval[] | undefined
  const read: ReadList = async ({ limit, cursor = '' }) => {
    waiting ??= (await listPending(context, request.user)).filter(({ approvers }) => approvers)
    const later = waiting
      .map((record) => ({ record, position: positionOf(record.createdAt, record.id) }))
      .filter(({ position }) => position > cursor)
    const { page, next } = pageOf(later, limit)
    return { approvals: page.map(({ record }) => record), next }
  }
  return pageFor(context, request, read, ({ phase }) => phase === 'pending')
}

/** The calls that have stopped waiting for a second person and that someone may see, newest first. */
export function readDecisions(
  context: GateContext,
  request: Actor & PageRequest,
): Promise<InboxPage> {
  const { user, roles = [] } = request
  const read: ReadList = (page) => {
    const query = { ...page, roles: inboxesFor(context.settings, roles), user }
    return context.ledger.use((store) => store.decided?.(query))
  }
  return pageFor(context, request, read, ({ phase }) => phase !== 'pending')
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
