import { createClient } from 'redis'
import { messageOf } from '../../../core/values.ts'
import { giveUpAfter, networkMessage, Outages } from '../outages.ts'
import type { Script } from './script.ts'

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
  withCommandOptions?(options: { abortSignal: AbortSignal }): Pick<RedisClient, 'eval' | 'evalSha'>
}

const READY_MS = 2000
const READY_STEP_MS = 10

function checkVersion(client: RedisClient): void {
  if (typeof client.destroy === 'function') return
  throw new TypeError('redisStore needs a client of the `redis` package, version 5 or later.')
}

/** The store's link to Redis: one connection for scripts, and one that listens. Both open on use. */
export class Connection {
  readonly outages = new Outages()
  readonly #client: RedisClient
  readonly #owned: boolean
  #subscriber: RedisClient | undefined
  #lastError: unknown
  #closed = false

  constructor(source: string | RedisClient) {
    this.#owned = typeof source === 'string'
    const reconnectStrategy = (retries: number): number => Math.min(50 * (retries + 1), 500)
    this.#client =
      typeof source === 'string'
        ? createClient({ url: source, socket: { reconnectStrategy } })
        : source
    checkVersion(this.#client)
    if (!this.#owned) return
    this.#client.on('error', (error) => {
      this.#lastError = error
      this.outages.note()
    })
  }

  /** Runs a script. One that cannot be sent in time is dropped, and never sent later. */
  async run<Reply>(
    script: Script,
    keys: string[],
    args: string[] = [],
    withinMs?: number,
  ): Promise<Reply> {
    const startedAt = performance.now()
    const unsent = new AbortController()
    // If it is the event loop that was held up, the client first gets its turn to send.
    const giveUp = (): unknown => setImmediate(() => unsent.abort())
    const timer = setTimeout(giveUp, Math.min(READY_MS, giveUpAfter(withinMs)))
    try {
      if (this.#closed || this.#client.isReady === false) await this.#ready(unsent.signal)
      return (await this.#send(script, { keys, arguments: args }, unsent.signal)) as Reply
    } catch (error) {
      if (!messageOf(error).includes('OOM ')) this.outages.note()
      throw messageOf(error) === 'The command was aborted' ? this.#outOfReach() : error
    } finally {
      clearTimeout(timer)
      this.outages.noteIfStalled(startedAt)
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

  /** The signal takes a command off the client's queue, where it would outwait any outage. */
  async #send(script: Script, call: ScriptCall, abortSignal: AbortSignal): Promise<unknown> {
    const client = this.#client.withCommandOptions?.({ abortSignal }) ?? this.#client
    try {
      return await client.evalSha(script.sha, call)
    } catch (error) {
      if (!messageOf(error).startsWith('NOSCRIPT')) throw error
      return client.eval(script.source, call)
    }
  }

  /** Connects on first use, and waits out a short outage. */
  async #ready(signal: AbortSignal): Promise<void> {
    if (this.#closed) throw new Error('It is closed.')
    if (!this.#client.isOpen) {
      if (!this.#owned) throw new Error('The Redis client is not connected. Call client.connect().')
      this.#open(this.#client).catch((error: unknown) => (this.#lastError = error))
    }
    while (!this.#client.isReady) {
      if (signal.aborted || this.#closed) throw this.#outOfReach()
      await new Promise((resolve) => setTimeout(resolve, READY_STEP_MS))
    }
  }

  #outOfReach(): Error {
    const cause = this.#lastError ? `: ${networkMessage(this.#lastError)}` : '.'
    return new Error(`Redis is out of reach${cause}`)
  }
}
