import type { DatabaseSync } from 'node:sqlite'
import { FORMAT, newerFormat } from '../codec.ts'

/** "tcfm", which marks the file as this store's. */
const APPLICATION_ID = 0x7463666d

/** How long set-up waits for another process's lock. */
const BUSY_MS = 5000

/** SQL for a field of a row as JSON text, or for `otherwise` if it is absent or unreadable. */
function storedField(path: string, otherwise: string): string {
  const readable = `iif(json_valid(data), data ->> '$.v' = ${FORMAT}, 0)`
  return `iif(${readable}, ifnull(data -> '${path}', '${otherwise}'), '${otherwise}')`
}

/** SQL for a row's session or tool as JSON text, or `''` if the row is unreadable and could be any's. */
export function storedName(field: 'session' | 'toolName'): string {
  return storedField(`$.data.${field}`, '')
}

// `users.pending` is kept by triggers, so that the limit costs the same however many calls wait.
const SCHEMA = `
  CREATE TABLE users (
    user TEXT PRIMARY KEY, pending INTEGER NOT NULL DEFAULT 0, revision TEXT NOT NULL DEFAULT ''
  ) STRICT;

  CREATE TABLE approvals (
    id TEXT PRIMARY KEY, user TEXT NOT NULL, phase TEXT NOT NULL,
    expires_at REAL, keep_until REAL, data TEXT NOT NULL
  ) STRICT;
  CREATE INDEX approvals_pending ON approvals (user, expires_at) WHERE phase = 'pending';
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
  CREATE INDEX rules_session ON rules (user, session);

  CREATE TABLE audit (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, user TEXT NOT NULL, keep_until REAL NOT NULL,
    data TEXT NOT NULL
  ) STRICT;
  CREATE INDEX audit_user ON audit (user, seq);
  CREATE INDEX audit_keep ON audit (keep_until);

  CREATE TABLE leases (gate TEXT PRIMARY KEY, keep_until REAL NOT NULL) STRICT;

  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT};
`

// The first release refuses any other `user_version`, and may share the file during an upgrade. So
// these have a version of their own, and SQLite itself keeps them true whichever release writes.
const ADDITIONS = `
  CREATE TABLE additions (version INTEGER NOT NULL) STRICT;
  INSERT INTO additions VALUES (1);

  CREATE INDEX approvals_session ON approvals (user, ${storedName('session')})
    WHERE phase = 'pending';
  CREATE INDEX approvals_tool ON approvals (user, ${storedName('toolName')})
    WHERE phase = 'pending';
  CREATE INDEX rules_tool ON rules (user, ${storedName('toolName')}, session);
  CREATE INDEX rules_keep ON rules (keep_until);

  CREATE TABLE stops (
    user TEXT NOT NULL, session TEXT NOT NULL, scope TEXT NOT NULL, keep_until REAL NOT NULL,
    PRIMARY KEY (user, session, scope)
  ) STRICT;
  CREATE INDEX stops_keep ON stops (keep_until);

  CREATE TABLE inbox (
    role TEXT NOT NULL, position TEXT NOT NULL, user TEXT NOT NULL, id TEXT NOT NULL,
    PRIMARY KEY (role, position)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX inbox_id ON inbox (id);

  CREATE TRIGGER inbox_ended AFTER UPDATE ON approvals
    WHEN old.phase = 'pending' AND new.phase <> 'pending' BEGIN
    DELETE FROM inbox WHERE id = old.id;
  END;
  CREATE TRIGGER inbox_removed AFTER DELETE ON approvals WHEN old.phase = 'pending' BEGIN
    DELETE FROM inbox WHERE id = old.id;
  END;
`

/**
 * A table that lists the rows of another by tool, tag and session, and the triggers that keep it
 * true. A row that has no tags is listed under `''`. `isListed` gives the condition on a row.
 */
function tagIndex(table: string, path: string, isListed: (row: string) => string): string {
  const list = (which: string): string => `INSERT INTO ${table}_tags
    SELECT DISTINCT user, ${storedName('toolName')}, tag.value, ${storedName('session')}, listed.id
    FROM ${table} AS listed, json_each(${storedField(path, '[""]')}) AS tag WHERE ${which};`
  const listNew = list(`user = new.user AND listed.id = new.id AND ${isListed('new')}`)
  const unlistOld = `DELETE FROM ${table}_tags WHERE user = old.user AND id = old.id;`
  return `
    CREATE TABLE ${table}_tags (
      user TEXT NOT NULL, tool TEXT NOT NULL, tag ANY, session TEXT NOT NULL, id TEXT NOT NULL,
      PRIMARY KEY (user, id, tool, tag, session)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX ${table}_by_tag ON ${table}_tags (user, tool, tag, session);
    ${list(isListed('listed'))}

    CREATE TRIGGER ${table}_tags_added AFTER INSERT ON ${table} WHEN ${isListed('new')} BEGIN
      -- INSERT OR REPLACE fires no trigger for the row that it replaces.
      DELETE FROM ${table}_tags WHERE user = new.user AND id = new.id;
      ${listNew}
    END;
    CREATE TRIGGER ${table}_tags_changed AFTER UPDATE ON ${table} WHEN ${isListed('old')} BEGIN
      ${unlistOld}
      ${listNew}
    END;
    CREATE TRIGGER ${table}_tags_removed AFTER DELETE ON ${table} WHEN ${isListed('old')} BEGIN
      ${unlistOld}
    END;`
}

const TAG_INDEXES = `
  UPDATE additions SET version = 2;
  ${tagIndex('approvals', '$.data.tags', (row) => `${row}.phase = 'pending'`)}
  ${tagIndex('rules', '$.tags', () => 'true')}
`

/** What takes the additions from each version to the next. */
const UPGRADES = [ADDITIONS, TAG_INDEXES]

/** Whether an error says that another connection holds a lock. */
export function isBusy(error: unknown): boolean {
  const SQLITE_BUSY = 5
  const { errcode = 0 } = error as { errcode?: number }
  // The higher bytes of the code say which kind of lock.
  return errcode % 256 === SQLITE_BUSY
}

/** Runs `work` holding the write lock, and keeps its writes only if it returns. */
export function transact<T>(db: DatabaseSync, work: () => T): T {
  db.exec('BEGIN IMMEDIATE')
  try {
    const result = work()
    db.exec('COMMIT')
    return result
  } catch (error) {
    if (db.isTransaction) db.exec('ROLLBACK')
    throw error
  }
}

/** Whether the database is empty. Throws if it is neither empty nor this store's, in this format. */
function isEmpty(db: DatabaseSync): boolean {
  const header = db
    .prepare(
      `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) AS objects
       FROM pragma_application_id, pragma_user_version`,
    )
    .get()
  if (header?.application_id === 0 && header.objects === 0) return true
  if (header?.application_id !== APPLICATION_ID) {
    throw new Error('It belongs to another program, and was left as it is. Use a file of its own.')
  }
  if (header.user_version !== FORMAT) throw newerFormat('The database', header.user_version)
  return false
}

/** Turns WAL on. SQLite skips its busy handler here, so processes that start together retry. */
function enableWal(db: DatabaseSync): void {
  const deadline = performance.now() + BUSY_MS
  for (;;) {
    try {
      return db.exec('PRAGMA journal_mode = WAL')
    } catch (error) {
      if (!isBusy(error) || performance.now() > deadline) throw error
    }
  }
}

function missingUpgrades(db: DatabaseSync): string[] {
  if (!db.prepare(`SELECT 1 FROM sqlite_schema WHERE name = 'additions'`).get()) return UPGRADES
  return UPGRADES.slice(Number(db.prepare('SELECT version FROM additions').get()?.version))
}

/** Checks a database before anything is written to it, and gives it the tables that it lacks. */
export function prepareDatabase(db: DatabaseSync): void {
  db.exec(`PRAGMA busy_timeout = ${BUSY_MS}`)
  const complete = !isEmpty(db) && missingUpgrades(db).length === 0
  enableWal(db)
  // An allow that was used must stay used through a power cut.
  db.exec('PRAGMA synchronous = FULL')
  // Arguments that a record has dropped must leave the file too.
  db.exec('PRAGMA secure_delete = ON')
  if (!complete) {
    transact(db, () => {
      // Another process may have made the tables while this one waited for the lock.
      if (isEmpty(db)) db.exec(SCHEMA)
      for (const upgrade of missingUpgrades(db)) db.exec(upgrade)
    })
  }
  // SQLite would wait on the event loop's own thread.
  db.exec('PRAGMA busy_timeout = 0')
}
