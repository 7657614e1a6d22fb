import { remembersAllow } from '../../core/rules/matching.ts'
import type { Rule } from '../../core/types.ts'
import type { GateContext } from '../runtime/context.ts'
import type { Awaitable, RuleSet, StoredApproval } from '../stores/contract.ts'
import { releaseUse } from './count.ts'
import { refresh } from './ending.ts'
import { grantFor, picksFor } from './policy.ts'

/** Those of some pending records that an answer could still reach. The others are ended. */
async function stillPending(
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

/** A user's waiting calls, each with the rule that comes closest now, and not when it first asked. */
export function withCurrentPicks(
  { ledger }: GateContext,
  waiting: StoredApproval[],
): Promise<StoredApproval[]> {
  const reads = new Map<string, Awaitable<RuleSet>>()

  async function update(record: StoredApproval): Promise<StoredApproval> {
    const { session, toolName, choices, picks } = record
    if (!choices.some(remembersAllow)) return record
    const place = JSON.stringify([session, toolName])
    if (!reads.has(place)) reads.set(place, ledger.rules(record))
    const { rules } = await reads.get(place)!
    if (rules.length === 0 && !picks?.missed) return record
    return { ...record, picks: picksFor(record, choices, grantFor(record), rules) }
  }

  // Rules that cannot be read must not hide a call.
  return Promise.all(waiting.map((record) => update(record).catch(() => record)))
}

/**
 * Frees the uses that are held for calls which will never start, as after a Stop or a crash.
 * Resolves with whether any holder was no longer allowed.
 */
export async function freeLapsedUses(
  context: GateContext,
  user: string,
  rules: readonly Rule[],
): Promise<boolean> {
  let isAnyOver = false
  for (const id of rules.flatMap(({ held = {} }) => Object.keys(held))) {
    const holder = await refresh(context, await context.ledger.get({ user, id }))
    if (!holder || holder.phase === 'allowed') continue
    // A process can die between closing a call and freeing its use.
    if (holder.withdrawn) await releaseUse(context, holder)
    isAnyOver = true
  }
  return isAnyOver
}
