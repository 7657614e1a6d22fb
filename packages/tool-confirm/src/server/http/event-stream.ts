import { logFailure } from '../errors.ts'
import { type Limits, nameLimit } from '../limits.ts'

/** Under the 10 seconds after which `Bun.serve` closes a silent response. */
export const KEEP_ALIVE_MS = 5000

/** Some proxies pass a chunk on only when the next one comes, so one follows each burst. */
const NUDGE_MS = 250

/** Roughly what a queued chunk takes in memory besides its bytes. */
const CHUNK_OVERHEAD = 256

const KEEP_ALIVE = ': keep-alive\n\n'

const HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  'cache-control': 'no-cache, no-transform',
  'x-accel-buffering': 'no',
}

const encoder = new TextEncoder()

/** A response of server-sent events, which stays alive while idle and ends if nobody reads it. */
export class EventStream {
  readonly response: Response
  readonly #limits: Limits
  readonly #onDisconnect: () => void
  readonly #keepAlive = setInterval(() => this.#put(KEEP_ALIVE), KEEP_ALIVE_MS)
  #output: ReadableStreamDefaultController<Uint8Array> | undefined
  #nudge: ReturnType<typeof setTimeout> | undefined

  constructor(limits: Limits, onDisconnect: () => void) {
    this.#limits = limits
    this.#onDisconnect = onDisconnect
    const body = new ReadableStream<Uint8Array>(
      {
        start: (controller) => {
          this.#output = controller
        },
        cancel: () => this.#disconnect(),
      },
      { highWaterMark: 0, size: (chunk) => chunk.byteLength + CHUNK_OVERHEAD },
    )
    this.response = new Response(body, { headers: HEADERS })
  }

  comment(text: string): void {
    this.#put(`: ${text}\n\n`)
  }

  data(text: string): void {
    this.#put(`data: ${text}\n\n`)
    if (!this.#output) return
    this.#nudge ??= setTimeout(() => {
      this.#nudge = undefined
      this.#put(KEEP_ALIVE)
    }, NUDGE_MS)
  }

  close(): void {
    this.#output?.close()
    this.#hangUp()
  }

  #put(text: string): void {
    if (!this.#output) return
    const unread = -(this.#output.desiredSize ?? 0)
    if (unread <= this.#limits.unreadBytes) return this.#output.enqueue(encoder.encode(text))
    const limit = nameLimit(this.#limits, 'unreadBytes')
    const error = new Error(`The client left more unread than ${limit}.`)
    logFailure('a stream was ended', error)
    // Unlike closing, this also frees what is queued.
    this.#output.error(error)
    this.#disconnect()
  }

  #disconnect(): void {
    this.#hangUp()
    this.#onDisconnect()
  }

  #hangUp(): void {
    clearInterval(this.#keepAlive)
    clearTimeout(this.#nudge)
    this.#output = undefined
  }
}
