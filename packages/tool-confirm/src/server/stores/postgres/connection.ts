import { MAX_TIMER_MS } from '../../../core/values.ts'
import type { Row } from '../codec.ts'
import { networkMessage, Outages } from '../outages.ts'
import type { LentClient, PostgresPool } from './pool.ts'

/** The values of a statement, which may depend on the time that it has left. */
type Values = unknown[] | ((msLeft: number) => unknown[])

/** Sends statements. Their columns must be text, so that no type parser of the host's changes them. */
export interface Statements {
  /** For a statement that writes nothing, which is safe to send again on another connection. */
  read: <Result = Row>(text: string, values?: Values) => Promise<Result[]>
  /** One that gets no connection by `deadline` is never sent, and one that may have run, never twice. */
  write: <Result>(text: string, values?: Values, deadline?: number) => Promise<Result[]>
}

/** How long to keep knocking at a server that is restarting or failing over. */
const RECONNECT_MS = 2000
const RETRY_MS = 50

/** How long after its deadline a statement's connection counts as dead. */
const HANG_MS = 5000

/** The limit on what has none from the gate. */
export const DEFAULT_WITHIN_MS = 30_000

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
export function connectTo(pool: PostgresPool): Statements & { outages: Outages; close(): void } {
  const outages = new Outages(RETRY_MS)
  let isClosed = false

  function query<Result>(
    isRead: boolean,
    text: string,
    values: Values = [],
    deadline = performance.now() + DEFAULT_WITHIN_MS,
  ): Promise<Result[]> {
    const startedAt = performance.now()
    function attempt(): Promise<Result[]> {
      if (isClosed) throw new Error('It is closed.')
      return send(pool, text, values, deadline) as Promise<Result[]>
    }
    return outages.retry(attempt, (error) => {
      if (!hasCode(error, ROLLED_BACK)) outages.note()
      return Math.min(deadline, startedAt + patienceFor(error, isRead))
    })
  }

  return {
    outages,
    read: (text, values) => query(true, text, values),
    write: (text, values, deadline) => query(false, text, values, deadline),
    close: () => void (isClosed = true),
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
  values: Values,
  deadline: number,
): Promise<unknown[]> {
  let lost: Error | undefined
  const onLost = (error: Error): void => void (lost ??= error)
  const client = await borrow(pool, onLost)
  const msLeft = Math.ceil(Math.min(deadline - performance.now(), MAX_TIMER_MS - HANG_MS))
  let timer: ReturnType<typeof setTimeout> | undefined
  let isSound = true
  try {
    if (lost) throw new OutOfReach(lost)
    if (msLeft <= 0) throw new OutOfTime('PostgreSQL had no turn in time. Nothing was written.')
    const answer = client.query(text, typeof values === 'function' ? values(msLeft) : values)
    const silence = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error('PostgreSQL does not answer.')), msLeft + HANG_MS)
    })
    return (await Promise.race([answer, silence])).rows
  } catch (error) {
    isSound = isOutOfTime(error) || hasCode(error, ROLLED_BACK)
    throw error === lost || hasCode(error, SESSION_ENDED) ? new ConnectionLost(error) : error
  } finally {
    clearTimeout(timer)
    client.off('error', onLost)
    client.release(!isSound)
  }
}
