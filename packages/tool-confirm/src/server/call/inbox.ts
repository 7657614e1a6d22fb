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

/** How each list is read for a person. */
const LISTS = {
  /** The calls that a second person may decide, oldest first. */
  inbox({ ledger, settings }, { user, roles = [] }) {
    const query = { roles: inboxesFor(settings, roles), exceptUser: user }
    return (page) =>
      roles.length > 0 ? ledger.use((store) => store.inbox({ ...page, ...query })) : undefined
  },
  /** Someone's own calls that wait for a second person, oldest first. */
  requests(context, { user }) {
    let waiting: StoredApproval[] | undefined
    return async ({ limit, cursor = '' }) => {
      waiting ??= (await listPending(context, user)).filter(({ approvers }) => approvers)
      const later = waiting
        .map((record) => ({ record, position: positionOf(record.createdAt, record.id) }))
        .filter(({ position }) => position > cursor)
      const { page, next } = pageOf(later, limit)
      return { approvals: page.map(({ record }) => record), next }
    }
  },
  /** The calls that have stopped waiting for a second person, newest first. */
  decisions({ ledger, settings }, { user, roles = [] }) {
    const query = { roles: inboxesFor(settings, roles), user }
    return (page) => ledger.use((store) => store.decided?.({ ...page, ...query }))
  },
} satisfies Record<string, (context: GateContext, actor: Actor) => ReadList>

/** One page of the calls in a list that someone may see. */
export async function readInbox(
  context: GateContext,
  request: Actor & PageRequest,
  list: keyof typeof LISTS = 'inbox',
): Promise<InboxPage> {
  const { settings } = context
  checkActor(request, settings.limits)
  const read = LISTS[list](context, request)
  const readSeen: ReadList = async (query) => {
    const { approvals = [], next } = (await read(query)) ?? {}
    return { approvals: approvals.filter((record) => maySee(settings, record, request)), next }
  }
  return readPage(context, request, readSeen, (call) => {
    const waits = call.phase === 'pending'
    const belongs = {
      inbox: waits && call.user !== request.user,
      requests: waits,
      decisions: !waits,
    }
    return belongs[list] && inboxCall(call, request.user)
  })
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
