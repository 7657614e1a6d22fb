import { beginsWait, changesRules, runsOf } from '../change.ts'
import { encode, encodeRule, storageKey } from '../codec.ts'
import { checkConditions } from '../conditions.ts'
import type { Change, CommitResult, StoredApproval } from '../contract.ts'
import { nextRank, positionOf } from '../inbox-order.ts'
import { keepUntil } from '../retention.ts'
import type { Database } from './database.ts'
import { isStopped, readPhase, readUser } from './reads.ts'

function putApproval(db: Database, user: string, approval: StoredApproval, until: number): void {
  const { id, phase, expiresAt = null } = approval
  db.sql(
    `INSERT INTO approvals (id, user, phase, expires_at, keep_until, data)
     VALUES (?, ?, ?, ?, ?, ?)
     ON CONFLICT (id) DO UPDATE SET phase = excluded.phase, expires_at = excluded.expires_at,
       keep_until = excluded.keep_until, data = excluded.data`,
  ).run(id, user, phase, expiresAt, until === Infinity ? null : until, encode(approval))
}

function addToInboxes(db: Database, user: string, approval: StoredApproval): void {
  const position = positionOf(nextRank(approval), approval.id)
  const insert = db.sql('INSERT INTO inbox (role, position, user, id) VALUES (?, ?, ?, ?)')
  for (const role of new Set(approval.approvers)) {
    insert.run(storageKey(role), position, user, approval.id)
  }
}

function changeRules(db: Database, user: string, change: Change, retentionMs: number): void {
  const { addRule, dropRules = [] } = change
  const drop = db.sql('DELETE FROM rules WHERE user = ? AND id = ?')
  for (const { id } of dropRules) drop.run(user, id)
  if (addRule) {
    const { id, session, createdAt } = addRule
    const until = session === undefined ? null : createdAt + retentionMs
    db.sql(
      'INSERT OR REPLACE INTO rules (user, id, session, keep_until, data) VALUES (?, ?, ?, ?, ?)',
    ).run(user, id, storageKey(session ?? ''), until, encodeRule(addRule))
  }
  db.sql(
    `INSERT INTO users (user, revision) VALUES (?, ?)
     ON CONFLICT (user) DO UPDATE SET revision = excluded.revision`,
  ).run(user, crypto.randomUUID())
}

/** Writes a change if its conditions hold. The caller holds the write lock. */
export function applyChange(db: Database, change: Change, retentionMs: number): CommitResult {
  const { approval, events = [] } = change
  const result = checkConditions(change, {
    phase: () => readPhase(db, approval?.id ?? ''),
    stopped: () => runsOf(change).filter((run) => isStopped(db, run)).length,
    revision: () => readUser(db, change.user).revision,
    pending: () => readUser(db, change.user).pending,
  })
  if (result !== 'ok') return result
  const user = storageKey(change.user)
  if (approval) putApproval(db, user, approval, keepUntil(approval, retentionMs))
  if (approval?.approvers && beginsWait(change)) addToInboxes(db, user, approval)
  if (changesRules(change)) changeRules(db, user, change, retentionMs)
  const append = db.sql('INSERT INTO audit (user, keep_until, data) VALUES (?, ?, ?)')
  for (const event of events) append.run(user, event.at + retentionMs, encode(event))
  return 'ok'
}
