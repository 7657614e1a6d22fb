import { type RuleEdit, runsOf } from '../change.ts'
import { encode } from '../codec.ts'
import type { Change, StoredApproval } from '../contract.ts'
import { keepUntil } from '../retention.ts'
import { callListing, ruleListing, type UserKeys } from './keys.ts'

/** How many milliseconds Redis should keep a record, as text. Nothing, if for ever. */
export function timeToLive(approval: StoredApproval, retentionMs: number): string | undefined {
  const ttl = keepUntil(approval, retentionMs) - Date.now()
  return ttl === Infinity ? undefined : `${Math.ceil(ttl)}`
}

/** The first keys of a script that writes to a user's lists. */
export function writeKeys({ format, log, waiting, rules }: UserKeys): string[] {
  return [...format, log, ...waiting, ...rules]
}

/** A change as the keys and arguments of the `COMMIT` script. */
export function commitCall(
  change: Change,
  edit: RuleEdit | undefined,
  names: UserKeys,
  { channel, retentionMs }: { channel: string; retentionMs: number },
): { keys: string[]; args: string[] } {
  const { approval, from = false, revision, maxPending, events = [] } = change
  const plan = {
    revision,
    maxPending: maxPending === Infinity ? undefined : maxPending,
    record: approval && {
      id: approval.id,
      from,
      phase: approval.phase,
      ttl: timeToLive(approval, retentionMs),
    },
    call: approval?.phase === 'pending' ? callListing(approval) : undefined,
    edit: edit && { ...edit, add: edit.add && ruleListing(edit.add, retentionMs) },
    now: `${Date.now()}`,
    retention: `${retentionMs}`,
    channel,
  }
  const runs = runsOf(change).map((run) => names.stopped(run))
  const data = approval ? encode('approval', approval) : ''
  return {
    keys: [...writeKeys(names), names.approval(approval?.id ?? ''), ...runs],
    args: [JSON.stringify(plan), data, ...events.map((event) => encode('audit event', event))],
  }
}
