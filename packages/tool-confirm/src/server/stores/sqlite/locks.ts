import type { DatabaseSync } from 'node:sqlite'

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
