import type { GateContext } from '../runtime/context.ts'
import type { StoredApproval } from '../stores/contract.ts'
import { refresh } from './ending.ts'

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
export function endLapsedCalls(context: GateContext, user: string): Promise<boolean> {
  const { ledger, presence } = context

  async function endLapsed(dueBy?: number): Promise<boolean> {
    const stored = await ledger.use((store) => store.pending(user, dueBy))
    return (await stillPending(context, stored)).length < stored.length
  }

  return presence.searchForOrphans(user, endLapsed).then((found) => found || endLapsed(Date.now()))
}
