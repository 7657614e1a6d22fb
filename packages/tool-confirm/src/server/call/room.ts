// No process holds a requested call, so only the store can bound what one user's calls add up to.
// A store counts calls and not bytes, so the limit on bytes is turned into a count.
import { type Limits, pastLimit } from '../limits.ts'
import type { GateContext } from '../runtime/context.ts'
import type { StoredApproval } from '../stores/contract.ts'
import { listPending } from './lookup.ts'

/** The calls that wait may be larger than the new one, so only this share is given out unseen. */
const UNSEEN_SHARE = 1 / 4

function sizeOf({ args = '', editSchema = '' }: StoredApproval): number {
  return args.length + editSchema.length
}

/** How many calls may wait, this one included, before their sizes have to be read. */
export function assumedRoom(limits: Limits, record: StoredApproval): number {
  if (record.owner) return limits.pendingPerUser
  const alike = Math.floor((limits.pendingBytesPerUser * UNSEEN_SHARE) / sizeOf(record))
  return Math.min(limits.pendingPerUser, Math.max(1, alike))
}

/** How many calls may wait, this one included, by the sizes of those that do. Throws if it does not fit. */
export async function measuredRoom(context: GateContext, record: StoredApproval): Promise<number> {
  const { limits } = context.settings
  const waiting = await listPending(context, record.user)
  const used = waiting.reduce((sum, other) => sum + sizeOf(other), 0)
  const alike = Math.floor((limits.pendingBytesPerUser - used) / sizeOf(record))
  if (alike < 1 && waiting.length > 0) {
    const code = 'The calls that are waiting are too large together:'
    throw pastLimit(code, limits, 'pendingBytesPerUser')
  }
  return Math.min(limits.pendingPerUser, waiting.length + Math.max(1, alike))
}
