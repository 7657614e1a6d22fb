import type { Rule } from '../../../core/types.ts'
import { encode, storageKey } from '../codec.ts'
import { keepUntil } from '../retention.ts'
import type { Change } from '../contract.ts'
import type { UserKeys } from './keys.ts'

/** A change as the keys and arguments of the `COMMIT` script. */
export function commitCall(
  change: Change,
  names: UserKeys,
  channel: string,
  retentionMs: number,
): { keys: string[]; args: string[] } {
  const { approval, addRule, dropRules = [], events = [] } = change
  const id = approval?.id ?? ''
  const keys = [names.approval(id), names.pending, names.audit, names.rules, names.sessions]

  /** A rule's id, and the position in Lua's KEYS of the hash that holds it. */
  function locate({ id: ruleId, session }: Rule): { id: string; key: number; session?: string } {
    if (session === undefined) return { id: ruleId, key: keys.indexOf(names.rules) + 1 }
    const sessionKey = storageKey(session)
    return { id: ruleId, key: keys.push(names.sessionRules(sessionKey)), session: sessionKey }
  }

  const ruleChange = (addRule || dropRules.length > 0) && {
    add: addRule && { ...locate(addRule), data: encode(addRule) },
    drop: dropRules.map(locate),
    revision: crypto.randomUUID(),
  }
  const now = Date.now()
  const finite = (value = Infinity): string => (value === Infinity ? '' : `${value}`)
  const args = [
    id,
    change.from ?? '',
    approval?.phase ?? '',
    approval ? encode(approval) : '',
    finite(approval && keepUntil(approval, retentionMs) - now),
    `${approval?.expiresAt ?? '+inf'}`,
    change.revision ?? '*',
    finite(change.maxPending),
    `${now}`,
    `${retentionMs}`,
    channel,
    ruleChange ? JSON.stringify(ruleChange) : '',
    ...events.map(encode),
  ]
  return { keys, args }
}
