import type { DatabaseSync } from 'node:sqlite'
import { isDeferred, NO_DEADLINE } from '../listing.ts'
import { decodeIfSound, encode, storageKey } from '../codec.ts'

/** "tcfm", which marks the file as this store's. */
export const APPLICATION_ID = 0x7463666d

/** SQL for the time by which allowed calls are listed. */
export const DUE: string = `ifnull(expires_at, ${NO_DEADLINE})`

// `users.pending` is kept by triggers, so that the limit costs the same however many calls wait.
const FORMAT_1 = `
  CREATE TABLE users (
    user TEXT PRIMARY KEY, pending INTEGER NOT NULL DEFAULT 0, revision TEXT NOT NULL DEFAULT ''
  ) STRICT;

  CREATE TABLE approvals (
    id TEXT PRIMARY KEY, user TEXT NOT NULL, phase TEXT NOT NULL,
    expires_at REAL, keep_until REAL, data TEXT NOT NULL
  ) STRICT;
  CREATE INDEX approvals_keep ON approvals (keep_until);

  CREATE TRIGGER pending_added AFTER INSERT ON approvals WHEN new.phase = 'pending' BEGIN
    INSERT INTO users (user, pending) VALUES (new.user, 1)
      ON CONFLICT (user) DO UPDATE SET pending = pending + 1;
  END;
  CREATE TRIGGER pending_ended AFTER UPDATE ON approvals
    WHEN old.phase = 'pending' AND new.phase <> 'pending' BEGIN
    UPDATE users SET pending = pending - 1 WHERE user = old.user;
  END;
  CREATE TRIGGER pending_removed AFTER DELETE ON approvals WHEN old.phase = 'pending' BEGIN
    UPDATE users SET pending = pending - 1 WHERE user = old.user;
  END;

  CREATE TABLE rules (
    user TEXT NOT NULL, id TEXT NOT NULL, session TEXT NOT NULL, keep_until REAL,
    data TEXT NOT NULL, PRIMARY KEY (user, id)
  ) STRICT;

  CREATE TABLE audit (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, user TEXT NOT NULL, keep_until REAL NOT NULL,
    data TEXT NOT NULL
  ) STRICT;
  CREATE INDEX audit_user ON audit (user, seq);
  CREATE INDEX audit_keep ON audit (keep_until);

  CREATE TABLE leases (gate TEXT PRIMARY KEY, keep_until REAL NOT NULL) STRICT;

  PRAGMA application_id = ${APPLICATION_ID};`

/** What a file in format 1 may have besides, by the release that wrote it. */
const OBSOLETE = [
  ...['approvals', 'rules'].flatMap((table) => [
    ...['added', 'changed', 'removed'].map((event) => `TRIGGER IF EXISTS ${table}_tags_${event}`),
    `TABLE IF EXISTS ${table}_tags`,
    `INDEX IF EXISTS ${table}_session`,
    `INDEX IF EXISTS ${table}_tool`,
  ]),
  'INDEX IF EXISTS approvals_pending',
  'TABLE IF EXISTS additions',
]

// A row that could not be read keeps '' as its session or tool, and is given to every reader.
const FORMAT_2 = `
  ${OBSOLETE.map((object) => `DROP ${object};`).join('\n')}

  ALTER TABLE approvals ADD session TEXT NOT NULL DEFAULT '';
  ALTER TABLE approvals ADD tool TEXT NOT NULL DEFAULT '';
  ALTER TABLE approvals ADD tags TEXT;
  ALTER TABLE approvals ADD requested INTEGER;
  CREATE INDEX approvals_pending ON approvals (user, session, tool, tags) WHERE phase = 'pending';
  CREATE INDEX approvals_allowed ON approvals (${DUE}, id) WHERE phase = 'allowed' AND requested;

  ALTER TABLE rules ADD tool TEXT NOT NULL DEFAULT '';
  CREATE INDEX rules_tool ON rules (user, tool, session);
  CREATE INDEX IF NOT EXISTS rules_keep ON rules (keep_until);

  CREATE TABLE IF NOT EXISTS stops (
    user TEXT NOT NULL, session TEXT NOT NULL, scope TEXT NOT NULL, keep_until REAL NOT NULL,
    PRIMARY KEY (user, session, scope)
  ) STRICT;
  CREATE INDEX IF NOT EXISTS stops_keep ON stops (keep_until);

  CREATE TABLE IF NOT EXISTS inbox (
    role TEXT NOT NULL, position TEXT NOT NULL, user TEXT NOT NULL, id TEXT NOT NULL,
    PRIMARY KEY (role, position)
  ) STRICT, WITHOUT ROWID;
  ALTER TABLE inbox ADD expires_at REAL;
  UPDATE inbox SET expires_at = (SELECT expires_at FROM approvals WHERE id = inbox.id);
  CREATE INDEX inbox_due ON inbox (expires_at) WHERE expires_at IS NOT NULL;
  CREATE INDEX IF NOT EXISTS inbox_id ON inbox (id);
  CREATE TRIGGER IF NOT EXISTS inbox_ended AFTER UPDATE ON approvals
    WHEN old.phase = 'pending' AND new.phase <> 'pending' BEGIN
    DELETE FROM inbox WHERE id = old.id;
  END;
  DROP TRIGGER IF EXISTS inbox_removed;
  CREATE TRIGGER inbox_removed AFTER DELETE ON approvals BEGIN
    DELETE FROM inbox WHERE id = old.id;
  END;`

/** The rows of a table that fit a condition, one at a time, since each can be megabytes long. */
function* rowsOf(db: DatabaseSync, table: string, where = 'true'): Generator<[number, unknown]> {
  const select = db.prepare(`SELECT data FROM ${table} WHERE rowid = ?`)
  for (const { rowid } of db.prepare(`SELECT rowid FROM ${table} WHERE ${where}`).all()) {
    yield [Number(rowid), select.get(Number(rowid))?.data]
  }
}

function toFormat2(db: DatabaseSync): void {
  db.exec(FORMAT_2)
  const fill = db.prepare(
    'UPDATE approvals SET session = ?, tool = ?, requested = ? WHERE rowid = ?',
  )
  for (const [rowid, data] of rowsOf(db, 'approvals', `phase IN ('pending', 'allowed')`)) {
    const call = decodeIfSound('approval', data)
    if (!call) continue
    fill.run(storageKey(call.session), storageKey(call.toolName), Number(isDeferred(call)), rowid)
  }
  const rewrite = db.prepare(
    `UPDATE rules SET tool = ?, data = ?, keep_until = iif(? = 'deny', NULL, keep_until)
     WHERE rowid = ?`,
  )
  for (const [rowid, data] of rowsOf(db, 'rules')) {
    const rule = decodeIfSound('rule', data)
    if (rule) rewrite.run(storageKey(rule.toolName), encode('rule', rule), rule.effect, rowid)
  }
}

/** What takes a file from each format to the next, starting from an empty one. */
export const MIGRATIONS: ((db: DatabaseSync) => void)[] = [(db) => db.exec(FORMAT_1), toFormat2]

/** The format of the file, which is kept as its `user_version`. */
export const FORMAT: number = MIGRATIONS.length
