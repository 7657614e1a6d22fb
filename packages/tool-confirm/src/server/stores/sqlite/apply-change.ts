import { checkConditions, type Facts, nextRevision, type RuleEdit } from '../change.ts'
import { encode, storageKey } from '../codec.ts'
import type { Change, CommitResult } from '../contract.ts'
import { isDeferred, listingOf } from '../listing.ts'
import { positionOf } from '../positions.ts'
import { keepUntil, ruleKeepUntil } from '../retention.ts'
import type { Database } from './database.ts'

/** Writes a change if its conditions hold. The caller holds the write lock. */
export function applyChange(
  { db, facts, retentionMs }: { db: Database; facts: Facts; retentionMs: number },
  change: Change,
  edit: RuleEdit | undefined,
): CommitResult {
  const result = checkConditions(change, facts)
  if (result !== 'ok') return result
  const { approval, events = [] } = change
  const user = storageKey(change.user)
  if (approval) {
    const { id, tags } = approval
    const [session, tool] = [approval.session, approval.toolName].map(storageKey)
    const requested = Number(isDeferred(approval))
    const fixed = { id, user, session, tool, tags: tags && `,${tags.join()},`, requested }
    db.put('approvals', fixed, {
      phase: approval.phase,
      expires_at: approval.expiresAt,
      keep_until: keepUntil(approval, retentionMs),
      data: encode('approval', approval),
    })
    const { lists = [], rank = 0, expiresAt } = listingOf(change) ?? {}
    for (const role of lists.map(storageKey)) {
      db.put('inbox', { role, position: positionOf(rank, id), user, id, expires_at: expiresAt })
    }
  }
  if (edit) {
    for (const id of edit.drop) db.query('DELETE FROM rules WHERE user = ? AND id = ?', user, id)
    db.put('users', { user }, { revision: nextRevision(facts.revision(change.user), edit) })
  }
  if (edit?.add) {
    const { add } = edit
    const [session, tool] = [add.session ?? '', add.toolName].map(storageKey)
    const [until, data] = [ruleKeepUntil(add, retentionMs), encode('rule', add)]
    db.put('rules', { user, id: add.id, session, tool, keep_until: until, data })
  }
  for (const event of events) {
    const data = encode('audit event', event)
    db.put('audit', { user, keep_until: event.at + retentionMs, data })
  }
  return 'ok'
}
