import { createClient } from 'redis'
import { messageOf } from '../../../core/values.ts'
import type { Script } from './scripts.ts'

interface ScriptCall {
  keys: string[]
  arguments: string[]
}

/** The part of a `redis` client, or cluster client, that the store uses. */
export interface RedisClient {
  readonly isOpen: boolean
  readonly isReady?: boolean
  connect(): Promise<unknown>
  destroy(): unknown
  duplicate(): RedisClient
  on(event: string, listener: (error: unknown) => void): unknown
  eval(source: string, call: ScriptCall): Promise<unknown>
  evalSha(sha: string, call: ScriptCall): Promise<unknown>
  subscribe(channel: string, listener: (message: string) => void): Promise<unknown>
}

const READY_MS = 2000
const READY_STEP_MS = 10

/** The store's link to Redis: one connection for scripts, and one that listens. Both open on use. */
export class Connection {
  readonly #client: RedisClient
  readonly #owned: boolean
  #subscriber: RedisClient | undefined
  #lastError: unknown
  #closed = false

  constructor(source: string | RedisClient) {
    this.#owned = typeof source === 'string'
    if (typeof source !== 'string') {
      this.#client = source
      return
    }
    const reconnectStrategy = (retries: number): number => Math.min(50 * (retries + 1), 500)
    this.#client = createClient({ url: source, socket: { reconnectStrategy } })
    this.#client.on('error', (error) => (this.#lastError = error))
  }

  async run<Reply>(script: Script, keys: string[], ...args: string[]): Promise<Reply> {
    if (this.#closed || this.#client.isReady === false) await this.#ready()
    const call = { keys, arguments: args }
    try {
      return (await this.#client.evalSha(script.sha, call)) as Reply
    } catch (error) {
      if (!messageOf(error).startsWith('NOSCRIPT')) throw error
      return (await this.#client.eval(script.source, call)) as Reply
    }
  }

  /** Listens to a channel. `onGap` is called whenever messages may have been missed. */
  listen(channel: string, onMessage: (message: string) => void, onGap: () => void): void {
    if (this.#subscriber || this.#closed) return
    const subscriber = this.#client.duplicate()
    this.#subscriber = subscriber
    // The client reconnects and subscribes again by itself, and the poll covers the time between.
    subscriber.on('error', () => {})
    subscriber.on('ready', onGap)
    this.#open(subscriber)
      .then(() => subscriber.subscribe(channel, onMessage))
      .then(onGap, () => {
        if (subscriber.isOpen) subscriber.destroy()
        this.#subscriber = undefined
      })
  }

  close(): void {
    this.#closed = true
    if (this.#subscriber?.isOpen) this.#subscriber.destroy()
    if (this.#owned && this.#client.isOpen) this.#client.destroy()
  }

  async #open(client: RedisClient): Promise<void> {
    await client.connect()
    // A client that is destroyed while its socket opens would otherwise keep that socket.
    if (this.#closed) client.destroy()
  }

  /** Waits out a short outage here, since the client's own queue would send a write at any later time. */
  async #ready(): Promise<void> {
    if (this.#closed) throw new Error('It is closed.')
    if (!this.#client.isOpen) {
      if (!this.#owned) throw new Error('The Redis client is not connected. Call client.connect().')
      this.#open(this.#client).catch((error: unknown) => (this.#lastError = error))
    }
    for (let waited = 0; !this.#client.isReady; waited += READY_STEP_MS) {
      if (waited >= READY_MS || this.#closed)
        throw new Error(`Redis is out of reach${this.#cause()}`)
      await new Promise((resolve) => setTimeout(resolve, READY_STEP_MS))
    }
  }

  #cause(): string {
    const error = this.#lastError
    if (!error) return '.'
    return `: ${messageOf(error instanceof AggregateError ? error.errors[0] : error)}`
  }
}
