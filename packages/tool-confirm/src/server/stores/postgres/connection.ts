import { MAX_TIMER_MS } from '../../../core/values.ts'
import { giveUpAfter, networkMessage, Outages } from '../outages.ts'
import type { LentClient, PostgresPool } from './pool.ts'

/** A row whose columns are all text, so that no type parser of the host's can change it. */
export type Row<Column extends string> = Record<Column, string>

/** The values of a statement, which may depend on the time that it has left. */
type Values = unknown[] | ((msLeft: number) => unknown[])

/** How long to keep knocking at a server that is restarting or failing over. */
const RECONNECT_MS = 2000
const RETRY_MS = 50

/** How long after its deadline a statement's connection counts as dead. */
const HANG_MS = 5000

/** The limit on what has none from the gate. */
const DEFAULT_WITHIN_MS = 30_000

/** The server ended the session, as it does to all of them when it shuts down or crashes. */
const SESSION_ENDED = ['57P01', '57P02']

/** Refused, reset, starting up or shutting down, and out of connections. */
const SERVER_AWAY = ['ECONNREFUSED', 'ECONNRESET', 'EPIPE', '57P03', '53300', ...SESSION_ENDED]

/** What `pg` says of a server that hangs up, and of a pool whose connections all stayed in use. */
const HUNG_UP = 'Connection terminated unexpectedly'
const POOL_IS_BUSY = 'timeout exceeded when trying to connect'

/** A serialization failure and a deadlock, after which nothing is written. */
const ROLLED_BACK = ['40001', '40P01']
const LOCK_TIMEOUT = '55P03'

/** The server has become a standby, and a new connection may find the primary. */
const READ_ONLY = '25006'

/** A statement got no connection, so it was never sent. */
class OutOfReach extends Error {
  constructor(cause: unknown) {
    super(`PostgreSQL is out of reach: ${networkMessage(cause)}`, { cause })
  }
}

/** The connection broke under a statement, so nobody knows whether that ran. */
class ConnectionLost extends Error {
  constructor(cause: unknown) {
    super(`The connection to PostgreSQL was lost: ${networkMessage(cause)}`, { cause })
  }
}

class OutOfTime extends Error {}

/** Whether an error has one of these Node or PostgreSQL codes. */
export function hasCode(error: unknown, codes: string[]): boolean {
  return codes.includes((error as { code?: string }).code ?? '')
}

/** Whether a statement reached its deadline with nothing written. */
export function isOutOfTime(error: unknown): boolean {
  return error instanceof OutOfTime || hasCode(error, [LOCK_TIMEOUT])
}

/** When to give up, by `performance.now`, on what the gate waits `withinMs` for. */
export function deadlineIn(withinMs: number = DEFAULT_WITHIN_MS): number {
  return performance.now() + Math.min(giveUpAfter(withinMs), MAX_TIMER_MS - 2 * HANG_MS)
}

/** For how long after its first try a statement that failed in this way may be sent again. */
function patienceFor(error: unknown, isRead: boolean): number {
  if (error instanceof ConnectionLost) return isRead ? RECONNECT_MS : 0
  if (hasCode(error, ROLLED_BACK)) return Infinity
  if (!(error instanceof OutOfReach)) return hasCode(error, [READ_ONLY]) ? RECONNECT_MS : 0
  const message = networkMessage(error.cause)
  if (message === POOL_IS_BUSY) return Infinity
  return message === HUNG_UP || hasCode(error.cause, SERVER_AWAY) ? RECONNECT_MS : 0
}

/** Sends statements through a pool. Each is a transaction, which any kind of pooler can pass on. */
export class Connection {
  readonly outages = new Outages()
  readonly #pool: PostgresPool
  #closed = false

  constructor(pool: PostgresPool) {
    this.#pool = pool
  }

  /** A statement that gets no connection in time is never sent, and one that may have run, never twice. */
  write<Column extends string>(
    text: string,
    values?: Values,
    deadline = deadlineIn(),
  ): Promise<Row<Column>[]> {
    return this.#query(text, values, deadline, false) as Promise<Row<Column>[]>
  }

  /** For a statement that writes nothing, which is safe to send again on another connection. */
  read<Column extends string>(text: string, values?: unknown[]): Promise<Row<Column>[]> {
    return this.#query(text, values, deadlineIn(), true) as Promise<Row<Column>[]>
  }

  close(): void {
    this.#closed = true
  }

  async #query(
    text: string,
    values: Values | undefined,
    deadline: number,
    isRead: boolean,
  ): Promise<unknown[]> {
    const startedAt = performance.now()
    for (;;) {
      try {
        if (this.#closed) throw new Error('It is closed.')
        return await send(this.#pool, text, values, deadline)
      } catch (error) {
        const retryBy = Math.min(deadline, startedAt + patienceFor(error, isRead))
        if (!hasCode(error, ROLLED_BACK)) this.outages.note()
        if (performance.now() + RETRY_MS > retryBy) throw error
      } finally {
        this.outages.noteIfStalled(startedAt)
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
    }
  }
}

/**
 * Borrows a client. While it is lent nobody else listens for its loss, which can come with the very
 * packet that ends the handshake. A promise would hand it over too late for that.
 */
function borrow(pool: PostgresPool, onLost: (error: Error) => void): Promise<LentClient> {
  return new Promise((resolve, reject) => {
    pool.connect((error, client) => {
      if (!client) return reject(new OutOfReach(error))
      client.on('error', onLost)
      resolve(client)
    })
  })
}

/** Runs a statement on a borrowed client. One that broke or hangs is closed, not reused. */
async function send(
  pool: PostgresPool,
  text: string,
  values: Values | undefined,
  deadline: number,
): Promise<unknown[]> {
  let lost: Error | undefined
  let fail: ((error: Error) => void) | undefined
  function onLost(error: Error): void {
    lost ??= error
    fail?.(new ConnectionLost(error))
  }
  const client = await borrow(pool, onLost)
  let timer: ReturnType<typeof setTimeout> | undefined
  let isSound = true
  try {
    if (lost) throw new OutOfReach(lost)
    const msLeft = Math.ceil(deadline - performance.now())
    if (msLeft <= 0) throw new OutOfTime('PostgreSQL had no turn in time. Nothing was written.')
    const { rows } = await new Promise<{ rows: unknown[] }>((resolve, reject) => {
      fail = reject
      timer = setTimeout(() => reject(new Error('PostgreSQL does not answer.')), msLeft + HANG_MS)
      client
        .query(text, typeof values === 'function' ? values(msLeft) : values)
        .then(resolve, reject)
    })
    return rows
  } catch (error) {
    isSound = isOutOfTime(error) || hasCode(error, ROLLED_BACK)
    throw hasCode(error, SESSION_ENDED) ? new ConnectionLost(error) : error
  } finally {
    clearTimeout(timer)
    client.off('error', onLost)
    client.release(!isSound)
  }
}
