import { fetchWith, type GateEndpoint, readReply } from '../../client/endpoint.ts'
import { causeOf, replyError, RequestError } from '../../client/errors.ts'
import { RunLink } from '../../client/run-link.ts'
import type { ConfirmationRun } from '../../core/store/store-api.ts'
import { isRecord, isText } from '../../core/values.ts'
import { whyOf } from '../../core/why.ts'
import { listOf, recordOf } from '../shared/fields.ts'
import { interrupted, type Parts, withDelta, withTool } from './messages.ts'
import { readFrames, type StreamLimits } from './read-frames.ts'
import { connectStream, type SseAdapter } from './sse-adapter.ts'

function errorIn(frame: unknown): Error | undefined {
  if (!isRecord(frame) || !frame.error || (frame.type ?? 'error') !== 'error') return undefined
  const cause = causeOf(frame)
  if (!cause) return new RequestError('server-error')
  return Object.assign(new Error(cause), { why: whyOf(frame.error) })
}

/** A kept frame says how long its call had when it was written, which may be long ago. */
function withoutDeadline(frame: unknown): unknown {
  return isRecord(frame) && frame.expires_in_ms ? { ...frame, expires_in_ms: undefined } : frame
}

/** One reply of the assistant, which may reach the page over more than one stream. */
export class Turn {
  readonly run: ConfirmationRun
  readonly link: RunLink
  /** The server has begun the turn, and has not said that it is over. */
  isLive: boolean = false
  /** An open stream tells what becomes of its calls. */
  isReading: boolean = false
  readonly #options: GateEndpoint & StreamLimits
  readonly #adapter: SseAdapter
  readonly #onParts: (parts: Parts) => void
  readonly #stream = new AbortController()
  #parts: Parts = []
  #framesTaken = 0
  #isLost = false

  constructor(
    run: ConfirmationRun,
    options: GateEndpoint & StreamLimits,
    onParts: (parts: Parts) => void,
    reread: () => Promise<void>,
  ) {
    this.run = run
    this.#options = options
    this.#onParts = onParts
    this.link = RunLink.open(run, options)
    this.#adapter = connectStream(
      run,
      { ...options, onLateChange: (part) => this.#show(withTool(this.#parts, part)) },
      { isLost: () => this.#isLost, reread },
    )
    run.signal.addEventListener('abort', () => {
      this.hangUp()
      this.isLive = false
      this.#setReading(false)
    })
  }

  /** Nothing of it has been shown. */
  get isEmpty(): boolean {
    return this.#parts.length === 0
  }

  /** Takes those of a server's kept frames that it lacks. Gives the error that they end with, if any. */
  replay(frames: unknown[], isOver: boolean): Error | undefined {
    this.isLive = !isOver && !this.run.signal.aborted
    this.isReading = this.isLive
    const fresh = frames.slice(this.#framesTaken)
    // Decisions go first, so that a call that has one never shows its buttons.
    for (const frame of fresh) {
      if (isRecord(frame) && frame.type === 'tool_decision') this.#adapter.push(frame)
    }
    for (const frame of fresh) this.#take(withoutDeadline(frame))
    if (isOver) {
      this.#end()
      this.run.close('lost')
    }
    return frames.map(errorIn).find(Boolean)
  }

  /** Reads the turn's stream, past the frames that it has. With no `json` to post, it is a kept one. */
  async read(url: string, json: object | undefined, onOpen: () => void): Promise<void> {
    try {
      const body = await this.#open(url, json)
      if (this.run.signal.aborted) return await body.cancel()
      this.isLive = true
      this.#isLost = false
      this.run.reconnected?.()
      this.#setReading(true)
      onOpen()
      await this.#readBody(body, !json)
      this.#end()
    } catch (error) {
      if (!this.run.signal.aborted) this.lose()
      throw error
    } finally {
      this.#setReading(false)
    }
  }

  /** Closes its stream for good. The turn goes on, unless its run is stopped too. */
  hangUp(): void {
    this.#stream.abort()
  }

  /** Nothing more will come, though the server may go on. */
  lose(): void {
    this.#isLost = true
    this.run.close('lost')
    this.#setReading(false)
  }

  async #open(url: string, json: object | undefined): Promise<ReadableStream<Uint8Array>> {
    const request = { method: json ? 'POST' : 'GET', json, signal: this.#stream.signal } as const
    const response = await fetchWith(this.#options, url, request).catch((cause: unknown) => {
      throw new RequestError('unreachable', { cause })
    })
    const isPage = /json|html/i.test(response.headers.get('content-type') ?? '')
    if (response.ok && response.body && !isPage) return response.body
    if (!json && response.status === 404) {
      this.isLive = false
      throw new RequestError('turn-gone', { status: 404 })
    }
    // A turn goes on behind a proxy's 5xx, a 409 to a repeated request, and a refusal to read it again.
    if (json && response.status < 500 && response.status !== 409) this.#end()
    throw replyError(await readReply(response))
  }

  #readBody(body: ReadableStream<Uint8Array>, isKept: boolean): Promise<void> {
    let position = 0
    const onFrame = (frame: unknown): void => {
      if (this.run.signal.aborted) return
      if (++position > this.#framesTaken) this.#take(isKept ? withoutDeadline(frame) : frame)
      const error = errorIn(frame)
      if (!error) return
      this.isLive = false
      throw error
    }
    const onComment = (text: string): void => void this.#adapter.push(`: ${text}`)
    return readFrames(body, onFrame, { ...this.#options, onComment })
  }

  #take(frame: unknown): void {
    this.#framesTaken++
    if (!isRecord(frame)) return
    const tool = this.#adapter.push(frame)
    // Text comes as in an OpenAI-style chunk.
    const text = recordOf(recordOf(listOf(frame.choices)[0]).delta).content
    if (tool) this.#show(withTool(this.#parts, tool))
    else if (isText(text)) this.#show(withDelta(this.#parts, text))
  }

  #end(): void {
    this.isLive = false
    this.#adapter.push('[DONE]')
  }

  #setReading(isReading: boolean): void {
    if (this.isReading === isReading) return
    this.isReading = isReading
    if (!this.isEmpty) this.#show(this.#parts)
  }

  #show(parts: Parts): void {
    this.#parts = parts
    this.#onParts(this.isReading ? parts : interrupted(parts))
  }
}
