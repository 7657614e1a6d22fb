// JSON writes Infinity as null, which is how a column says "for ever".
import { beginsWait, endsWait, type RuleEdit } from '../change.ts'
import { encode } from '../codec.ts'
import type { Change, RunKey } from '../contract.ts'
import { isDeferred, listingOf } from '../listing.ts'
import { positionOf } from '../positions.ts'
import { keepUntil, ruleKeepUntil } from '../retention.ts'
import { topicOf } from '../watchers.ts'
import { columnKey } from './names.ts'

/** A change as the JSON text that the commit procedure takes. */
export function changePlan(
  change: Change,
  edit: RuleEdit | undefined,
  retentionMs: number,
): string {
  const { approval, from, revision, maxPending, events = [], unlessStopped = [] } = change
  const listing = listingOf(change)
  return JSON.stringify({
    from,
    scopes: unlessStopped.map(columnKey),
    revision,
    maxPending,
    approval: approval && {
      id: columnKey(approval.id),
      session: columnKey(approval.session),
      tool: columnKey(approval.toolName),
      tags: approval.tags && `{${approval.tags.join()}}`,
      requested: isDeferred(approval),
      phase: approval.phase,
      expiresAt: approval.expiresAt,
      until: keepUntil(approval, retentionMs),
      forApprover: approval.approvers && true,
      data: encode('approval', approval),
    },
    listing: listing && {
      lists: listing.lists.map(columnKey),
      place: positionOf(listing.rank, approval!.id),
      expiresAt: listing.expiresAt,
    },
    wait: beginsWait(change) ? 'begins' : endsWait(change) && 'ends',
    stamp: edit?.stamp,
    drop: edit?.drop.map(columnKey),
    add: edit?.add && {
      id: columnKey(edit.add.id),
      session: columnKey(edit.add.session ?? ''),
      tool: columnKey(edit.add.toolName),
      until: ruleKeepUntil(edit.add, retentionMs),
      data: encode('rule', edit.add),
    },
    events: events.map((event) => ({
      until: event.at + retentionMs,
      data: encode('audit event', event),
    })),
  })
}

/** The plan that marks a run as stopped. */
export function stopPlan(run: RunKey, until: number): string {
  const [session, scope] = [run.session, run.scope].map(columnKey)
  return JSON.stringify({ stop: { session, scope, until, topic: topicOf(run) } })
}
