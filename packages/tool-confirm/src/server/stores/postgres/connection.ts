import { MAX_TIMER_MS } from '../../../core/values.ts'
import { giveUpAfter, networkMessage, Outages } from '../outages.ts'
import type { LentClient, PostgresPool } from './pool.ts'

/** A row whose columns are all text, so that no type parser of the host's can change it. */
export type Row<Column extends string> = Record<Column, string>

/** How long to keep knocking at a server that is restarting. */
const RECONNECT_MS = 2000
const RETRY_MS = 50

/** How long after its deadline a statement's connection counts as dead. */
const HANG_MS = 5000

/** The limit on what has none from the gate. */
const DEFAULT_WITHIN_MS = 30_000

/** Refused, reset, starting up or shutting down, and out of connections. */
const SERVER_AWAY = ['ECONNREFUSED', 'ECONNRESET', '57P03', '53300']

/** What a pool says when all its connections stayed in use for its own time limit. */
const POOL_IS_BUSY = 'timeout exceeded when trying to connect'

/** A serialization failure and a deadlock, after which nothing is written. */
const ROLLED_BACK = ['40001', '40P01']

/** The server ended the session, as it does to all of them when it shuts down. */
const SESSION_ENDED = ['57P01']

/** The connection broke under a statement, so nobody knows whether that ran. */
class ConnectionLost extends Error {
  constructor(cause: unknown) {
    super(`The connection to PostgreSQL was lost: ${networkMessage(cause)}`, { cause })
  }
}

/** Whether an error has one of these Node or PostgreSQL codes. */
export function hasCode(error: unknown, codes: string[]): boolean {
  return codes.includes((error as { code?: string }).code ?? '')
}

/** When to give up, by `performance.now`, on what the gate waits `withinMs` for. */
export function deadlineIn(withinMs: number = DEFAULT_WITHIN_MS): number {
  return performance.now() + Math.min(giveUpAfter(withinMs), MAX_TIMER_MS - 2 * HANG_MS)
}

/** Sends statements through a pool. Each is a transaction, which any kind of pooler can pass on. */
export class Connection {
  readonly outages = new Outages()
  readonly #pool: PostgresPool
  #closed = false

  constructor(pool: PostgresPool) {
    this.#pool = pool
  }

  /** A statement that gets no connection in time is never sent. `values` may use the time left. */
  async query<Column extends string>(
    text: string,
    values?: unknown[] | ((msLeft: number) => unknown[]),
    deadline = deadlineIn(),
  ): Promise<Row<Column>[]> {
    const startedAt = performance.now()
    try {
      for (;;) {
        const client = await this.#connect(deadline)
        const msLeft = Math.ceil(deadline - performance.now())
        if (msLeft <= 0) {
          client.release()
          throw new Error('No PostgreSQL connection came free in time. Nothing was written.')
        }
        try {
          const given = typeof values === 'function' ? values(msLeft) : values
          return (await send(client, text, given, msLeft + HANG_MS)) as Row<Column>[]
        } catch (error) {
          if (!hasCode(error, ROLLED_BACK)) throw error
        }
      }
    } catch (error) {
      this.outages.note()
      throw error
    } finally {
      this.outages.noteIfStalled(startedAt)
    }
  }

  /**
   * For a statement that writes nothing, which is safe to send again. A pool goes on lending a dead
   * connection until it has heard of the loss.
   */
  async read<Column extends string>(text: string, values?: unknown[]): Promise<Row<Column>[]> {
    const resendBy = performance.now() + RECONNECT_MS
    for (;;) {
      try {
        return await this.query<Column>(text, values)
      } catch (error) {
        if (!(error instanceof ConnectionLost) || performance.now() > resendBy) throw error
      }
    }
  }

  close(): void {
    this.#closed = true
  }

  async #connect(deadline: number): Promise<LentClient> {
    const reconnectBy = Math.min(deadline, performance.now() + RECONNECT_MS)
    for (;;) {
      if (this.#closed) throw new Error('It is closed.')
      try {
        return await this.#pool.connect()
      } catch (error) {
        const retryAt = performance.now() + RETRY_MS
        const comesBack = hasCode(error, SERVER_AWAY) && retryAt <= reconnectBy
        const comesFree = networkMessage(error) === POOL_IS_BUSY && retryAt <= deadline
        if (!comesBack && !comesFree) {
          throw new Error(`PostgreSQL is out of reach: ${networkMessage(error)}`, { cause: error })
        }
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
    }
  }
}

/** Runs a statement and gives the client back. One that failed or hangs is closed, not reused. */
async function send(
  client: LentClient,
  text: string,
  values: unknown[] | undefined,
  hangMs: number,
): Promise<unknown[]> {
  let fail!: (error: Error) => void
  const broken = new Promise<never>((_, reject) => (fail = reject))
  const timer = setTimeout(() => fail(new Error('PostgreSQL does not answer.')), hangMs)
  // While a client is lent, nobody else listens for the loss of its connection.
  const lose = (error: Error): void => fail(new ConnectionLost(error))
  client.on('error', lose)
  let reusable = false
  try {
    const { rows } = await Promise.race([client.query(text, values), broken])
    reusable = true
    return rows
  } catch (error) {
    throw hasCode(error, SESSION_ENDED) ? new ConnectionLost(error) : error
  } finally {
    clearTimeout(timer)
    client.off('error', lose)
    client.release(!reusable)
  }
}
