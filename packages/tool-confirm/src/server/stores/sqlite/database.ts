import type { DatabaseSync, StatementSync } from 'node:sqlite'
import { newerFormat } from '../codec.ts'
import type { Awaitable } from '../contract.ts'
import { giveUpAfter, Outages } from '../outages.ts'
import { isBusy, transact } from './locks.ts'
import { FORMAT } from './migrations.ts'
import { openDatabase } from './open-database.ts'

const RETRY_MS = 2

/** An open SQLite file. It waits for another process's lock without holding up the event loop. */
export class Database {
  readonly outages = new Outages()
  readonly #db: DatabaseSync
  readonly #statements = new Map<string, StatementSync>()
  #queued = 0
  #lastInLine: Promise<unknown> = Promise.resolve()

  constructor(path: string) {
    this.#db = openDatabase(path)
  }

  /** A statement, prepared once. */
  sql(text: string): StatementSync {
    this.#checkOpen()
    const statement = this.#statements.get(text) ?? this.#db.prepare(text)
    this.#statements.set(text, statement)
    return statement
  }

  /** Runs `work` as one transaction: at once if the lock is free, or else in turn once it is. */
  write<T>(work: () => T, withinMs?: number): Awaitable<T> {
    const written = this.#queued === 0 ? this.#tryWrite(work) : undefined
    if (written) return written.result
    const startedAt = performance.now()
    this.#queued++
    const turn = this.#lastInLine
      .then(() => this.#retry(work, startedAt, giveUpAfter(withinMs)))
      .finally(() => this.#queued--)
    this.#lastInLine = turn.catch(() => {})
    return turn
  }

  /** Whether another process holds the write lock right now. */
  isLocked(): boolean {
    return !this.#tryWrite(() => {})
  }

  close(): void {
    if (this.#db.isOpen) this.#db.close()
  }

  #checkOpen(): void {
    if (!this.#db.isOpen) throw new Error('It is closed.')
  }

  #tryWrite<T>(work: () => T): { result: T } | undefined {
    this.#checkOpen()
    try {
      return transact(this.#db, () => {
        // A newer release may have upgraded the file since it was opened.
        const format = this.sql('PRAGMA user_version').get()?.user_version
        if (format !== FORMAT) throw newerFormat('The database', format, FORMAT)
        return { result: work() }
      })
    } catch (error) {
      if (isBusy(error)) return undefined
      throw error
    }
  }

  async #retry<T>(work: () => T, startedAt: number, patienceMs: number): Promise<T> {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
      this.outages.noteIfStalled(startedAt)
      if (performance.now() - startedAt > patienceMs) {
        throw new Error("Another process holds the SQLite file's write lock. Nothing was written.")
      }
      const written = this.#tryWrite(work)
      if (written) return written.result
    }
  }
}
