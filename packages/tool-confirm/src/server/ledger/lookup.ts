import { isText } from '../../core/values.ts'
import type { GateContext } from '../runtime/context.ts'
import { EXPIRED } from '../call/policy.ts'
import type { StoredApproval, Verdict } from '../stores/contract.ts'
import type { ApprovalKey } from '../types.ts'

const ORPHANED: Verdict = {
  status: 'cancelled',
  by: 'policy',
  reason: 'The server process that was waiting for this call is gone.',
}

/** Whether a record's deadline has passed. */
export function isOverdue({ expiresAt }: StoredApproval): boolean {
  return expiresAt !== undefined && expiresAt <= Date.now()
}

/** A record as it is stored now. */
export async function reload(
  { ledger }: GateContext,
  { user, id }: Pick<StoredApproval, 'user' | 'id'>,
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

/** Brings a record up to date: no timer ends a wait that no process holds, so its next reader does. */
export async function refresh(
  context: GateContext,
  record: StoredApproval,
): Promise<StoredApproval | undefined> {
  if (record.phase !== 'pending') return record
  if (isOverdue(record)) return endPending(context, record, EXPIRED)
  return (await context.presence.isAwaited(record)) ? record : endPending(context, record, ORPHANED)
}

/** The record, if it is this user's and this session's. */
export async function findApproval(
  context: GateContext,
  { user, session, approvalId }: ApprovalKey,
): Promise<StoredApproval | undefined> {
  if (!isText(user) || !isText(session) || !isText(approvalId)) return undefined
  const record = await context.ledger.use((store) => store.get(user, approvalId))
  return record?.user === user && record.session === session ? refresh(context, record) : undefined
}

/** The user's calls that an answer could still reach. */
export async function listPending(context: GateContext, user: string): Promise<StoredApproval[]> {
  const stored = await context.ledger.use((store) => store.pending(user))
  const records = await Promise.all(stored.map((record) => refresh(context, record)))
  return records.filter((record): record is StoredApproval => record?.phase === 'pending')
}
