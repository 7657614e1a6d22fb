import type { Rule } from '../../../core/types.ts'
import { type RuleEdit, runsOf } from '../change.ts'
import { encode, storageKey } from '../codec.ts'
import type { Change, StoredApproval } from '../contract.ts'
import { keepUntil, ruleKeepUntil } from '../retention.ts'
import { approvalKey, channelOf, type Space, stopKey } from './keys.ts'

/** What a script puts in one of a user's lists. */
interface Listing {
  id: string
  entry: string
  time: string
}

function score(time = Infinity): string {
  return time === Infinity ? '+inf' : `${time}`
}

/** A pending approval, listed as `session:tool:,tag,tag,:id`. */
export function callListing({ id, session, toolName, tags, expiresAt }: StoredApproval): Listing {
  const entry = [storageKey(session), storageKey(toolName), tags ? `,${tags.join()},` : '', id]
  return { id, entry: entry.join(':'), time: score(expiresAt) }
}

/** A rule with its text, listed as `tool:session:id`. */
export function ruleListing(rule: Rule, retentionMs: number): Listing & { data: string } {
  const { id, toolName, session = '' } = rule
  const entry = `${storageKey(toolName)}:${storageKey(session)}:${id}`
  return { id, entry, time: score(ruleKeepUntil(rule, retentionMs)), data: encode('rule', rule) }
}

/** How many milliseconds Redis should keep a record, as text. Nothing, if for ever. */
export function timeToLive(approval: StoredApproval, retentionMs: number): string | undefined {
  const ttl = keepUntil(approval, retentionMs) - Date.now()
  return ttl === Infinity ? undefined : `${Math.ceil(ttl)}`
}

/** A change as the further keys and the arguments of the `COMMIT` script. */
export function commitCall(
  space: Space,
  change: Change,
  edit: RuleEdit | undefined,
): [keys: string[], args: string[]] {
  const { retentionMs } = space
  const { user, approval, from = false, revision, maxPending, events = [] } = change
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
    channel: channelOf(space),
  }
  const runs = runsOf(change).map((run) => stopKey(space, run))
  const data = approval ? encode('approval', approval) : ''
  return [
    [approvalKey(space, user, approval?.id ?? ''), ...runs],
    [JSON.stringify(plan), data, ...events.map((event) => encode('audit event', event))],
  ]
}
