import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type { DatabaseSync } from 'node:sqlite'
import { messageOf } from '../../../core/values.ts'
import { newerFormat } from '../codec.ts'
import { isBusy, transact } from './locks.ts'
import { APPLICATION_ID, FORMAT, MIGRATIONS } from './migrations.ts'

/** How long set-up waits for another process's lock, which that may hold for a migration. */
const BUSY_MS = 30_000

function loadSqlite(): typeof import('node:sqlite') {
  // Not an import, which an older Node would refuse without saying which version it takes.
  const sqlite = process.getBuiltinModule?.('node:sqlite')
  const probe = sqlite && new sqlite.DatabaseSync(':memory:')
  // Node 22.13 has the module, but not yet this.
  const recent = typeof probe?.isTransaction === 'boolean'
  probe?.close()
  if (!recent) throw new Error(`sqliteStore needs Node 22.16 or later, not ${process.version}.`)
  return sqlite
}

/** The format of a database, or 0 if it is empty. Throws if it is newer or another program's. */
function formatIn(db: DatabaseSync): number {
  const header = db
    .prepare(
      `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) AS objects
       FROM pragma_application_id, pragma_user_version`,
    )
    .get()
  if (header?.application_id === 0 && header.objects === 0) return 0
  if (header?.application_id !== APPLICATION_ID) {
    throw new Error('It belongs to another program, and was left as it is. Use a file of its own.')
  }
  const format = Number(header.user_version)
  if (format > FORMAT) throw newerFormat('The database', format, FORMAT)
  return format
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

/** Checks a database before anything is written to it, and brings it to today's format. */
function prepareDatabase(db: DatabaseSync): void {
  db.exec(`PRAGMA busy_timeout = ${BUSY_MS}`)
  const isCurrent = formatIn(db) === FORMAT
  enableWal(db)
  // An allow that was used must stay used through a power cut.
  db.exec('PRAGMA synchronous = FULL')
  // Arguments that a record has dropped must leave the file too.
  db.exec('PRAGMA secure_delete = ON')
  if (!isCurrent) {
    transact(db, () => {
      // Another process may have migrated while this one waited for the lock.
      for (const migrate of MIGRATIONS.slice(formatIn(db))) migrate(db)
      db.exec(`PRAGMA user_version = ${FORMAT}`)
    })
  }
  // SQLite would wait on the event loop's own thread.
  db.exec('PRAGMA busy_timeout = 0')
}

/** Opens the store's file. A new one is for its owner's eyes only, since it holds tool arguments. */
export function openDatabase(path: string): DatabaseSync {
  if (typeof path !== 'string' || !path) throw new TypeError('sqliteStore needs a path.')
  const sqlite = loadSqlite()
  let db: DatabaseSync | undefined
  try {
    if (path !== ':memory:' && !existsSync(path)) {
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(path, '', { flag: 'a', mode: 0o600 })
    }
    db = new sqlite.DatabaseSync(path)
    prepareDatabase(db)
    return db
  } catch (error) {
    db?.close()
    throw new Error(`Cannot use ${path} as an approval store: ${messageOf(error)}`, {
      cause: error,
    })
  }
}
