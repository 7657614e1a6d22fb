import { isDeferred } from '../allowed-order.ts'
import { checkConditions, nextRevision, type RuleEdit } from '../change.ts'
import { encode, storageKey } from '../codec.ts'
import type { Change, CommitResult, StoredApproval } from '../contract.ts'
import { positionOf } from '../inbox-order.ts'
import { type Listing, listingOf } from '../listing.ts'
import { keepUntil, ruleKeepUntil } from '../retention.ts'
import type { Database } from './database.ts'
import { isStopped, readPhase, readUser } from './reads.ts'

function putApproval(db: Database, user: string, approval: StoredApproval, until: number): void {
  const { id, session, toolName, tags, phase, expiresAt = null } = approval
  db.sql(
    `INSERT INTO approvals (id, user, session, tool, tags, requested,
       phase, expires_at, keep_until, data)
     VALUES (:id, :user, :session, :tool, :tags, :requested,
       :phase, :expiresAt, :until, :data)
     ON CONFLICT (id) DO UPDATE SET phase = :phase, expires_at = :expiresAt, keep_until = :until,
       data = :data`,
  ).run({
    id,
    user,
    session: storageKey(session),
    tool: storageKey(toolName),
    tags: tags ? `,${tags.join()},` : null,
    requested: Number(isDeferred(approval)),
    phase,
    expiresAt,
    until,
    data: encode('approval', approval),
  })
}

function addToLists(db: Database, user: string, id: string, listing: Listing): void {
  const { lists, rank, expiresAt = null } = listing
  const insert = db.sql(
    'INSERT INTO inbox (role, position, user, id, expires_at) VALUES (?, ?, ?, ?, ?)',
  )
  for (const list of lists) insert.run(storageKey(list), positionOf(rank, id), user, id, expiresAt)
}

function editRules(db: Database, name: string, edit: RuleEdit, retentionMs: number): void {
  const { add, drop } = edit
  const user = storageKey(name)
  for (const id of drop) db.sql('DELETE FROM rules WHERE user = ? AND id = ?').run(user, id)
  if (add) {
    const place = [add.session ?? '', add.toolName].map(storageKey)
    db.sql(
      'INSERT INTO rules (user, id, session, tool, keep_until, data) VALUES (?, ?, ?, ?, ?, ?)',
    ).run(user, add.id, ...place, ruleKeepUntil(add, retentionMs), encode('rule', add))
  }
  db.sql(
    `INSERT INTO users (user, revision) VALUES (?, ?)
     ON CONFLICT (user) DO UPDATE SET revision = excluded.revision`,
  ).run(user, nextRevision(readUser(db, name).revision, edit))
}

/** Writes a change if its conditions hold. The caller holds the write lock. */
export function applyChange(
  db: Database,
  change: Change,
  edit: RuleEdit | undefined,
  retentionMs: number,
): CommitResult {
  const { approval, events = [] } = change
  const result = checkConditions(change, {
    phase: (id) => readPhase(db, id),
    isStopped: (run) => isStopped(db, run),
    revision: (name) => readUser(db, name).revision,
    pending: (name) => readUser(db, name).pending,
  })
  if (result !== 'ok') return result
  const user = storageKey(change.user)
  if (approval) putApproval(db, user, approval, keepUntil(approval, retentionMs))
  const listing = listingOf(change)
  if (listing) addToLists(db, user, approval!.id, listing)
  if (edit) editRules(db, change.user, edit, retentionMs)
  const append = db.sql('INSERT INTO audit (user, keep_until, data) VALUES (?, ?, ?)')
  for (const event of events) append.run(user, event.at + retentionMs, encode('audit event', event))
  return 'ok'
}
