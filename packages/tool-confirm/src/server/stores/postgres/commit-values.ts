import { beginsWait, changesRules, endsWait } from '../change.ts'
import { encode, encodeRule, FORMAT } from '../codec.ts'
import { conditionsOf } from '../conditions.ts'
import type { Change } from '../contract.ts'
import { nextRank, positionOf } from '../inbox-order.ts'
import { keepUntil } from '../retention.ts'
import { columnKey } from './names.ts'

function waitOf(change: Change): 'begins' | 'ends' | undefined {
  if (beginsWait(change)) return 'begins'
  return endsWait(change) ? 'ends' : undefined
}

/** A change as the arguments of the commit function, given how long it may wait for its lock. */
export function commitValues(change: Change, retentionMs: number): (lockMs: number) => unknown[] {
  const { approval, addRule, dropRules = [], events = [], unlessStopped = [] } = change
  const listed = approval?.approvers && beginsWait(change)
  const plan = {
    format: FORMAT,
    user: columnKey(change.user),
    conditions: conditionsOf(change),
    scopes: unlessStopped.map(columnKey),
    approval: approval && {
      id: columnKey(approval.id),
      session: columnKey(approval.session),
      tool: columnKey(approval.toolName),
      phase: approval.phase,
      expiresAt: approval.expiresAt,
      // JSON writes Infinity as null, which is how the column says "for ever".
      keepUntil: keepUntil(approval, retentionMs),
      roles: [...new Set(approval.approvers)].map(columnKey),
      place: listed ? positionOf(nextRank(approval), approval.id) : undefined,
    },
    wait: waitOf(change),
    revision: changesRules(change) ? crypto.randomUUID() : undefined,
    dropRules: [...dropRules, ...(addRule ? [addRule] : [])].map(({ id }) => columnKey(id)),
    addRule: addRule && {
      id: columnKey(addRule.id),
      session: columnKey(addRule.session ?? ''),
      tool: columnKey(addRule.toolName),
      keepUntil: addRule.session === undefined ? Infinity : addRule.createdAt + retentionMs,
    },
    eventsUntil: events.map(({ at }) => at + retentionMs),
  }
  const data = [approval ? encode(approval) : null, addRule ? encodeRule(addRule) : null]
  return (lockMs) => [JSON.stringify({ ...plan, lockMs }), ...data, events.map(encode)]
}
