import type { DatabaseSync, StatementSync } from 'node:sqlite'
import { newerFormat, type Row } from '../codec.ts'
import type { Awaitable } from '../contract.ts'
import { Outages } from '../outages.ts'
import { isBusy, transact } from './locks.ts'
import { FORMAT } from './migrations.ts'
import { openDatabase } from './open-database.ts'

const RETRY_MS = 2
const PATIENCE_MS = 4500
const LOCKED = "Another process holds the SQLite file's write lock. Nothing was written."

/** What a statement can be given. `undefined` is NULL. */
export type Value = string | number | undefined

/** An open SQLite file. It waits for another process's lock without holding up the event loop. */
export class Database {
  readonly outages = new Outages(RETRY_MS)
  readonly #db: DatabaseSync
  readonly #statements = new Map<string, StatementSync>()
  #queued = 0
  #lastInLine: Promise<unknown> = Promise.resolve()

  constructor(path: string) {
    this.#db = openDatabase(path)
  }

  /** Runs a statement, which is prepared once, and gives its rows. */
  query<Result = Row>(text: string, ...values: Value[]): Result[] {
    if (!this.#db.isOpen) throw new Error('It is closed.')
    const statement = this.#statements.get(text) ?? this.#db.prepare(text)
    this.#statements.set(text, statement)
    return statement.all(...values.map((value) => value ?? null)) as Result[]
  }

  /** Adds a row. Where one has its key already, only the `changing` columns are written. */
  put(table: string, fixed: Record<string, Value>, changing: Record<string, Value> = {}): void {
    const row = { ...fixed, ...changing }
    const columns = Object.keys(row)
    const updates = Object.keys(changing).map((column) => `${column} = excluded.${column}`)
    const text = `INSERT INTO ${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()})
      ${updates.length > 0 ? `ON CONFLICT DO UPDATE SET ${updates.join()}` : ''}`
    this.query(text, ...Object.values(row))
  }

  /** Runs `work` as one transaction: at once if the lock is free, or else in turn once it is. */
  write<T>(work: () => T, deadline = performance.now() + PATIENCE_MS): Awaitable<T> {
    try {
      if (this.#queued === 0) return this.#transact(work)
    } catch (error) {
      if (!isBusy(error)) throw error
    }
    const inTime = (): T => {
      if (performance.now() > deadline) throw new Error(LOCKED)
      return this.#transact(work)
    }
    this.#queued++
    const turn = this.#lastInLine
      .then(() => this.outages.retry(inTime, (error) => (isBusy(error) ? Infinity : 0)))
      .finally(() => this.#queued--)
    this.#lastInLine = turn.catch(() => {})
    return turn
  }

  /** Whether another process holds the write lock right now. */
  isLocked(): boolean {
    try {
      return this.#transact(() => false)
    } catch (error) {
      if (isBusy(error)) return true
      throw error
    }
  }

  close(): void {
    if (this.#db.isOpen) this.#db.close()
  }

  #transact<T>(work: () => T): T {
    if (!this.#db.isOpen) throw new Error('It is closed.')
    return transact(this.#db, () => {
      // A newer release may have upgraded the file since it was opened.
      const format = this.query<{ user_version: number }>('PRAGMA user_version')[0]?.user_version
      if (format !== FORMAT) throw newerFormat('The database', format, FORMAT)
      return work()
    })
  }
}
