import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type { DatabaseSync } from 'node:sqlite'
import { messageOf } from '../../../core/values.ts'
import { prepareDatabase } from './schema.ts'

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
