import type { Rule } from '../../../core/types.ts'
import { changesRules, runsOf } from '../change.ts'
import { encode, encodeRule, storageKey } from '../codec.ts'
import { conditionsOf } from '../conditions.ts'
import type { Change, StoredApproval } from '../contract.ts'
import { keepUntil } from '../retention.ts'
import { indexMembers, type UserKeys } from './keys.ts'

/** How many milliseconds Redis should keep a record, as text. Nothing, if for ever. */
export function timeToLive(approval: StoredApproval, retentionMs: number): string | undefined {
  const ttl = keepUntil(approval, retentionMs) - Date.now()
  return ttl === Infinity ? undefined : `${Math.ceil(ttl)}`
}

/** A change as the keys and arguments of the `COMMIT` script. */
export function commitCall(
  change: Change,
  names: UserKeys,
  channel: string,
  retentionMs: number,
): { keys: string[]; args: string[] } {
  const { approval, from, addRule, dropRules = [], events = [] } = change
  const { pending, pendingIndex, audit, sessions } = names
  const record = names.approval(approval?.id ?? '')
  const keys = [record, pending, pendingIndex, audit, names.rules(), sessions]

  /** Passes one more key, and gives its position in Lua's KEYS. */
  function pass(key: string): number {
    return keys.push(key)
  }

  function locate(rule: Rule): { id: string; session?: string; hash: number; index: number } {
    const session = rule.session === undefined ? undefined : storageKey(rule.session)
    const [hash, index] = [pass(names.rules(session)), pass(names.rulesIndex(session))]
    return { id: rule.id, session, hash, index }
  }

  const add = addRule && locate(addRule)
  const touched = [...dropRules.map(locate), ...(add ? [add] : [])]
  const waits = approval && (approval.phase === 'pending' || from === 'pending')
  const plan = {
    conditions: conditionsOf(change),
    runs: runsOf(change).map((run) => pass(names.stopped(run))),
    record: approval && {
      id: approval.id,
      phase: approval.phase,
      moves: from !== undefined,
      ttl: timeToLive(approval, retentionMs),
    },
    wait: waits
      ? { deadline: `${approval.expiresAt ?? '+inf'}`, members: indexMembers(approval) }
      : undefined,
    ruleChange: changesRules(change) ? { add, touched, token: crypto.randomUUID() } : undefined,
    now: `${Date.now()}`,
    retention: `${retentionMs}`,
    channel,
  }
  const data = [approval ? encode(approval) : '', addRule ? encodeRule(addRule) : '']
  return { keys, args: [JSON.stringify(plan), ...data, ...events.map(encode)] }
}
