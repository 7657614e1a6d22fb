import type { Watchers } from '../watchers.ts'
import { clientBeside, IDLE_MS, type PostgresPool } from './pool.ts'

/** One connection that listens to a channel, open only while something is watched. */
export class Listener {
  readonly #pool: PostgresPool
  readonly #channel: string
  readonly #watchers: Watchers
  #client: ReturnType<typeof clientBeside> | undefined
  #idleTimer: ReturnType<typeof setTimeout> | undefined
  #closed = false

  constructor(pool: PostgresPool, channel: string, watchers: Watchers) {
    this.#pool = pool
    this.#channel = channel
    this.#watchers = watchers
  }

  /** Connects unless it is connected. After a failure the poll serves, and calls this again. */
  start(): void {
    clearTimeout(this.#idleTimer)
    if (this.#client || this.#closed) return
    const client = clientBeside(this.#pool)
    this.#client = client
    client.on('error', () => this.#drop(client))
    client.on('notification', ({ payload = '' }) => this.#watchers.heard(payload))
    client
      .connect()
      .then(() => client.query(`LISTEN "${this.#channel}"`))
      .then(() => {
        client.unref()
        // Whatever was announced until now was missed.
        return this.#watchers.poll()
      })
      .catch(() => this.#drop(client))
  }

  /** Disconnects, unless another watch follows at once. */
  rest(): void {
    const client = this.#client
    if (!client) return
    this.#idleTimer = setTimeout(() => this.#drop(client), IDLE_MS)
    this.#idleTimer.unref?.()
  }

  close(): void {
    this.#closed = true
    clearTimeout(this.#idleTimer)
    if (this.#client) this.#drop(this.#client)
  }

  #drop(client: ReturnType<typeof clientBeside>): void {
    if (this.#client !== client) return
    this.#client = undefined
    client.end().catch(() => {})
  }
}
