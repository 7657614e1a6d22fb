import { setMaxListeners } from 'node:events'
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
  close(): unknown
  destroy(): unknown
  duplicate(): RedisClient
  on(event: string, listener: (error: unknown) => void): unknown
  eval(source: string, call: ScriptCall): Promise<unknown>
  evalSha(sha: string, call: ScriptCall): Promise<unknown>
  subscribe(channel: string, listener: (message: string) => void): Promise<unknown>
  withCommandOptions?(options: { abortSignal: AbortSignal }): Sender
}

type Sender = Pick<RedisClient, 'eval' | 'evalSha'>

const READY_MS = 2000
const RETRY_MS = 20

/** What a replica says, with nothing written. After a failover, the same address finds the primary. */
const IS_REPLICA = /READONLY|MASTERDOWN/

/** Refusals that come from a server in good health. */
const NO_OUTAGE = /OOM |^FORMAT /

function checkVersion(client: RedisClient): void {
  if (typeof client.destroy === 'function') return
  throw new TypeError('redisStore needs a client of the `redis` package, version 5 or later.')
}

/** A client whose commands leave its queue after `ms`, where they would outwait any outage. */
function impatient(client: RedisClient, ms: number): Sender {
  const unsent = new AbortController()
  setMaxListeners(0, unsent.signal)
  // If it is the event loop that was held up, the client first gets its turn to send.
  setTimeout(() => setImmediate(() => unsent.abort()), ms).unref()
  return client.withCommandOptions?.({ abortSignal: unsent.signal }) ?? client
}

async function evaluate(sender: Sender, script: Script, call: ScriptCall): Promise<unknown> {
  try {
    return await sender.evalSha(script.sha, call)
  } catch (error) {
    if (!messageOf(error).startsWith('NOSCRIPT')) throw error
    return sender.eval(script.source, call)
  }
}

/** The store's link to Redis: one connection for scripts, and one that listens. Both open on use. */
export class Connection {
  readonly outages = new Outages()
  #client: RedisClient
  #owned = false
  /** A signal costs more than a command does, so those with nearly one deadline share it. */
  #shared: { sender: Sender; deadline: number } | undefined
  #subscriber: RedisClient | undefined
  #lastError: unknown
  #closed = false

  constructor(source: string | RedisClient) {
    const reconnectStrategy = (retries: number): number => Math.min(50 * (retries + 1), 500)
    this.#client =
      typeof source === 'string'
        ? this.#own(createClient({ url: source, socket: { reconnectStrategy } }))
        : source
    checkVersion(this.#client)
  }

  /** Runs a script. One that cannot be sent in time is dropped, and never sent later. */
  async run<Reply>(
    script: Script,
    keys: string[],
    args: string[] = [],
    withinMs?: number,
  ): Promise<Reply> {
    const startedAt = performance.now()
    const deadline = startedAt + Math.min(READY_MS, giveUpAfter(withinMs))
    for (;;) {
      let client: RedisClient | undefined
      try {
        if (this.#closed || this.#client.isReady === false) await this.#ready(deadline)
        client = this.#client
        return (await evaluate(this.#senderBy(deadline), script, {
          keys,
          arguments: args,
        })) as Reply
      } catch (error) {
        const message = messageOf(error)
        if (!NO_OUTAGE.test(message)) this.outages.note()
        if (message === 'The command was aborted') throw this.#outOfReach()
        if (!IS_REPLICA.test(message)) throw error
        if (client === this.#client) this.#reconnect()
        if (performance.now() + RETRY_MS > deadline) throw error
      } finally {
        this.outages.noteIfStalled(startedAt)
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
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
        if (subscriber === this.#subscriber) this.#stopListening()
      })
  }

  close(): void {
    this.#closed = true
    this.#stopListening()
    if (this.#owned && this.#client.isOpen) this.#client.destroy()
  }

  #own(client: RedisClient): RedisClient {
    this.#owned = true
    client.on('error', (error) => {
      this.#lastError = error
      this.outages.note()
    })
    return client
  }

  /** Goes on with a new client. The old one first gets its replies, and a host's is left as it is. */
  #reconnect(): void {
    const old = this.#client
    if (this.#owned && old.isOpen) void old.close()
    this.#client = this.#own(old.duplicate())
    this.#shared = undefined
    this.#stopListening()
  }

  #stopListening(): void {
    if (this.#subscriber?.isOpen) this.#subscriber.destroy()
    this.#subscriber = undefined
  }

  async #open(client: RedisClient): Promise<void> {
    await client.connect()
    // A client that is destroyed while its socket opens would otherwise keep that socket.
    if (this.#closed || ![this.#client, this.#subscriber].includes(client)) client.destroy()
  }

  #senderBy(deadline: number): Sender {
    const msLeft = deadline - performance.now()
    const early = deadline - (this.#shared?.deadline ?? Infinity)
    if (this.#shared && early >= 0 && early < msLeft / 20) return this.#shared.sender
    this.#shared = { sender: impatient(this.#client, Math.max(0, msLeft)), deadline }
    return this.#shared.sender
  }

  /** Connects on first use, and waits out a short outage. */
  async #ready(deadline: number): Promise<void> {
    do {
      if (this.#closed) throw new Error('It is closed.')
      if (performance.now() > deadline) throw this.#outOfReach()
      if (!this.#client.isOpen) {
        if (!this.#owned)
          throw new Error('The Redis client is not connected. Call client.connect().')
        this.#open(this.#client).catch((error: unknown) => (this.#lastError = error))
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS / 4))
    } while (!this.#client.isReady)
  }

  #outOfReach(): Error {
    const cause = this.#lastError ? `: ${networkMessage(this.#lastError)}` : '.'
    return new Error(`Redis is out of reach${cause}`)
  }
}
