import { isText } from '../../core/values.ts'
import { EXPIRED, ORPHANED, STOPPED, UNUSED } from '../ledger/verdicts.ts'
import type { GateContext } from '../runtime/context.ts'
import { LEASE_MS } from '../runtime/presence.ts'
import type { StoredApproval, Verdict } from '../stores/contract.ts'
import type { ApprovalKey } from '../types.ts'

type RecordKey = Pick<StoredApproval, 'user' | 'id'>

/** Whether a record's deadline has passed. */
export function isOverdue({ expiresAt }: StoredApproval): boolean {
  return expiresAt !== undefined && expiresAt <= Date.now()
}

/** A record as it is stored now. */
export async function reload(
  { ledger }: GateContext,
  { user, id }: RecordKey,
): Promise<StoredApproval | undefined> {
  return ledger.use((store) => store.get(user, id))
}

/** Ends a pending record. Resolves with whichever verdict won. */
export async function endPending(
  context: GateContext,
  record: StoredApproval,
  verdict: Verdict,
): Promise<StoredApproval | undefined> {
  return (await context.ledger.decide(record, verdict)) ?? reload(context, record)
}

/**
 * Closes the record of a call that this process gave up unrun, once the store can be reached. It may
 * have moved on meanwhile, by someone's answer or by a write whose reply was lost.
 */
export function abandonLater(
  context: GateContext,
  { user, id, owner, phase }: StoredApproval,
  verdict: Verdict,
): void {
  // Anyone can start a requested call, and that start must stand.
  const isOwnStart = owner !== undefined || phase === 'started'
  context.backlog.add(async () => {
    const stored = await reload(context, { user, id })
    const record = stored?.phase === 'pending' ? await endPending(context, stored, verdict) : stored
    if (record?.phase === 'allowed' || (record?.phase === 'started' && isOwnStart)) {
      await context.ledger.withdraw(record, verdict)
    }
  })
}

/** Why an allow that nobody has used can no longer be used, if that is so. */
async function findLapse(
  { ledger, presence }: GateContext,
  record: StoredApproval,
): Promise<Verdict | undefined> {
  const { user, session, scope, owner, createdAt } = record
  if (!owner && isOverdue(record)) return UNUSED
  if (await ledger.use((store) => store.isStopped?.({ user, session, scope }))) return STOPPED
  // A call that never had to wait took no lease.
  const couldLackLease = Date.now() - createdAt < LEASE_MS
  return couldLackLease || (await presence.isAwaited(record)) ? undefined : ORPHANED
}

/** Brings a record up to date: no timer ends a call that no process holds, so its next reader does. */
export async function refresh(
  context: GateContext,
  record: StoredApproval,
): Promise<StoredApproval | undefined> {
  if (record.phase === 'allowed') {
    const lapse = await findLapse(context, record)
    if (!lapse) return record
    await context.ledger.withdraw(record, lapse)
    return reload(context, record)
  }
  if (record.phase === 'started') {
    // Not stored: a process that has only stalled may yet write the outcome.
    return (await context.presence.isAttended(record)) ? record : { ...record, unattended: true }
  }
  if (record.phase !== 'pending') return record
  if (isOverdue(record)) return endPending(context, record, EXPIRED)
  return (await context.presence.isAwaited(record)) ? record : endPending(context, record, ORPHANED)
}

/** The record as it is stored, if it is this user's and this session's. */
export async function findRecord(
  { ledger, settings }: GateContext,
  { user, session, approvalId }: ApprovalKey,
): Promise<StoredApproval | undefined> {
  const isName = (name: string): boolean =>
    isText(name) && name.length <= settings.limits.nameLength
  if (!isName(user) || !isName(session) || !isName(approvalId)) return undefined
  const record = await ledger.use((store) => store.get(user, approvalId))
  return record?.user === user && record.session === session ? record : undefined
}

/** The record, brought up to date, if it is this user's and this session's. */
export async function findApproval(
  context: GateContext,
  key: ApprovalKey,
): Promise<StoredApproval | undefined> {
  const record = await findRecord(context, key)
  return record && refresh(context, record)
}

/** Those of some pending records that an answer could still reach. The others are ended. */
export async function stillPending(
  context: GateContext,
  stored: StoredApproval[],
): Promise<StoredApproval[]> {
  const records = await Promise.all(stored.map((record) => refresh(context, record)))
  return records.filter((record): record is StoredApproval => record?.phase === 'pending')
}

/** The user's calls that an answer could still reach, in one session or in all. */
export async function listPending(
  context: GateContext,
  user: string,
  session?: string,
): Promise<StoredApproval[]> {
  const stored = await context.ledger.use((store) => store.pending(user, undefined, { session }))
  const wanted = stored.filter((record) => session === undefined || record.session === session)
  return stillPending(context, wanted)
}

/** Ends the user's calls that are overdue or whose process is gone. Resolves with whether any was. */
export function makeRoom(context: GateContext, user: string): Promise<boolean> {
  const { ledger, presence } = context

  async function endLapsed(dueBy?: number): Promise<boolean> {
    const stored = await ledger.use((store) => store.pending(user, dueBy))
    return (await stillPending(context, stored)).length < stored.length
  }

  return presence.searchForOrphans(user, endLapsed).then((found) => found || endLapsed(Date.now()))
}
