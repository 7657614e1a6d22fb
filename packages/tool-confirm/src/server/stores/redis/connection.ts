import { setMaxListeners } from 'node:events'
import { createClient, type RedisClientType } from 'redis'
import { messageOf } from '../../../core/values.ts'
import type { Awaitable } from '../awaitable.ts'
import { networkMessage, Outages } from '../outages.ts'
import type { Watchers } from '../watchers.ts'
import type { RunScript } from './script.ts'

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
  readonly masters?: { id: string }[]
  nodeClient?(node: { id: string }): Awaitable<Sender>
}

type Sender = Pick<RedisClient, 'eval' | 'evalSha'>

const READY_MS = 2000
const RETRY_MS = 20

/** What a replica says, with nothing written. After a failover, the same address finds the primary. */
const IS_REPLICA = /READONLY|MASTERDOWN/

/** Refusals that come from a server in good health. */
const NO_OUTAGE = /OOM |^FORMAT /

/** The client was not connected, so nothing was sent. */
class OutOfReach extends Error {}

/** A client whose commands leave its queue after `ms`, where they would outwait any outage. */
function impatient(client: RedisClient, ms: number, isPlain: boolean): Sender {
  const unsent = new AbortController()
  setMaxListeners(0, unsent.signal)
  // If it is the event loop that was held up, the client first gets its turn to send.
  setTimeout(() => setImmediate(() => unsent.abort()), ms).unref()
  const abortSignal = unsent.signal
  if (!isPlain) return client.withCommandOptions?.({ abortSignal }) ?? client
  // With no cluster to route to and no `keyPrefix` to add, a whole command costs less.
  function send(start: string[], call: ScriptCall): Promise<unknown> {
    const command = start.concat(`${call.keys.length}`, call.keys, call.arguments)
    return (client as RedisClientType).sendCommand(command, { abortSignal, timeout: 0 })
  }
  return {
    eval: (source, call) => send(['EVAL', source], call),
    evalSha: (sha, call) => send(['EVALSHA', sha], call),
  }
}

/** The store's link to Redis: one connection for scripts, and one that listens. Both open on use. */
export class Connection {
  readonly outages = new Outages(RETRY_MS)
  #client: RedisClient
  #owned = false
  readonly #isPlain: boolean
  /** A signal costs more than a command does, so those with nearly one deadline share it. */
  #shared: { sender: Sender; deadline: number } | undefined
  #subscriber: RedisClient | undefined
  #lastError: unknown
  #closed = false

  constructor(source: string | RedisClient) {
    const reconnectStrategy = (retries: number): number => Math.min(50 * (retries + 1), 500)
    this.#isPlain = typeof source === 'string'
    this.#client =
      typeof source === 'string'
        ? this.#own(createClient({ url: source, socket: { reconnectStrategy } }))
        : source
    if (typeof this.#client.destroy !== 'function') {
      throw new TypeError('redisStore needs a client of the `redis` package, version 5 or later.')
    }
  }

  readonly run: RunScript = (script, keys, args = [], limit = Infinity) => {
    const deadline = Math.min(performance.now() + READY_MS, limit)
    const call = { keys, arguments: args }
    let client = this.#client
    let isCached = true
    const attempt = (): Promise<unknown> => {
      client = this.#readyClient()
      const sender = this.#senderBy(deadline)
      return isCached ? sender.evalSha(script.sha, call) : sender.eval(script.source, call)
    }
    return this.outages.retry(attempt, (error) => {
      const message = messageOf(error)
      if (message.startsWith('NOSCRIPT')) isCached = false
      if (error instanceof OutOfReach || message.startsWith('NOSCRIPT')) return deadline
      if (!NO_OUTAGE.test(message)) this.outages.note()
      if (message === 'The command was aborted') throw this.#outOfReach()
      if (!IS_REPLICA.test(message)) return 0
      if (client === this.#client) this.#reconnect()
      return deadline
    }) as Promise<never>
  }

  /** A way to each primary of a cluster, by its id. Nothing, for a single server. */
  primaries(): { id: string; run: RunScript }[] | undefined {
    const client = this.#client
    return client.masters?.map((node) => ({
      id: node.id,
      run: async (script, keys, args = []) =>
        (await client.nodeClient!(node)).eval(script.source, { keys, arguments: args }) as never,
    }))
  }

  /** Passes on what a channel says, and has a poll made whenever some of that may have been missed. */
  listen(channel: string, watchers: Watchers): void {
    if (this.#subscriber || this.#closed) return
    const subscriber = this.#client.duplicate()
    this.#subscriber = subscriber
    // The client reconnects and subscribes again by itself, and the poll covers the time between.
    subscriber.on('error', () => {})
    subscriber.on('ready', () => void watchers.poll())
    this.#open(subscriber)
      .then(() => subscriber.subscribe(channel, (topic) => watchers.heard(topic)))
      .then(() => watchers.poll())
      .catch(() => {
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
    if (msLeft < 0) throw this.#outOfReach()
    const early = deadline - (this.#shared?.deadline ?? Infinity)
    if (this.#shared && early >= 0 && early < msLeft / 20) return this.#shared.sender
    this.#shared = { sender: impatient(this.#client, msLeft, this.#isPlain), deadline }
    return this.#shared.sender
  }

  /** Connects on first use. Until it has, it throws what `run` waits out. */
  #readyClient(): RedisClient {
    const client = this.#client
    if (this.#closed) throw new Error('It is closed.')
    if (client.isReady !== false) return client
    if (!client.isOpen) {
      if (!this.#owned) throw new Error('The Redis client is not connected. Call client.connect().')
      this.#open(client).catch((error: unknown) => (this.#lastError = error))
    }
    throw this.#outOfReach()
  }

  #outOfReach(): Error {
    const cause = this.#lastError ? `: ${networkMessage(this.#lastError)}` : '.'
    return new OutOfReach(`Redis is out of reach${cause}`)
  }
}
