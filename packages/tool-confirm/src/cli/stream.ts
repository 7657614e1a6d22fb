import { EventEmitter, once } from 'node:events'
import { type Call, Calls } from '../adapters/sse/calls.ts'
import { readFrames } from '../adapters/sse/read-frames.ts'
import { readReply } from '../client/endpoint.ts'
import { causeOf, RequestError } from '../client/errors.ts'
import {
  type Decided,
  decisionSchema,
  type End,
  endSchema,
  readStart,
  type Start,
  textSchema,
} from '../client/schemas.ts'
import { isRecord, messageOf } from '../core/values.ts'
import { readHello } from '../protocol/wire.ts'
import { describeReply, type Line, nameOf, type Outgoing, signInRefused } from './line.ts'
import { CannotCheck } from './verdicts.ts'

/** All that a stream has said of one call. */
export interface Seen {
  start: Start
  decision?: Decided
  ends: End[]
  hasOutput?: boolean
  /** The command has sent it an answer. */
  isAnswered?: boolean
}

/** Whether a call has asked, and the stream has not ended it. */
export function isWaiting({ start, decision, ends }: Seen): boolean {
  return !!start.awaiting_confirmation && !decision && ends.length === 0
}

/** A stream that never pauses is given up after this many timeouts. */
const MOST_TIMEOUTS = 12

async function bodyOf(request: Outgoing, response: Response): Promise<ReadableStream<Uint8Array>> {
  const type = response.headers.get('content-type') ?? ''
  if (response.ok && response.body && !/json|html/i.test(type)) return response.body
  if (response.ok) {
    await response.body?.cancel()
    throw new CannotCheck(
      `${nameOf(request)} replied with ${type || 'nothing'}, not a stream.`,
      'Check the URL, and that it replies with text/event-stream.',
    )
  }
  const reply = await readReply(response)
  if (reply.status === 403) throw signInRefused(request, reply)
  throw new CannotCheck(
    `${nameOf(request)} replied ${describeReply(reply)}.`,
    [400, 422].includes(reply.status)
      ? 'If your chat needs more fields, pass them with --body.'
      : "Check the URL and the backend's log. If a chat must exist first, pass --session.",
  )
}

/** A turn's stream, read as the page reads it. */
export class Stream {
  readonly calls: Seen[] = []
  /** The run's name, from the hello. */
  scope: string | undefined
  /** What an error frame said. */
  error: string | undefined
  isOver: boolean = false
  /** Some frame could not be read, so the page would have given up on the stream. */
  isMalformed: boolean = false
  /** The page reads no more after Stop, so the backend need not end the stream in due form. */
  mayBeCut: boolean = false
  readonly #line: Line
  readonly #hangUp = new AbortController()
  readonly #news = new EventEmitter()
  readonly #matcher = new Calls()
  readonly #seen = new Map<Call | undefined, Seen>()

  /** Sends a request that is answered with a stream. */
  static async open(line: Line, request: Outgoing, brief?: string): Promise<Stream> {
    const stream = new Stream(line)
    line.steps.push({ line: `→ ${nameOf(request)}`, brief })
    const body = await line.send(request, (response) => bodyOf(request, response), stream.#hangUp)
    void stream.#read(body)
    return stream
  }

  private constructor(line: Line) {
    this.#line = line
  }

  /** Waits until `find` finds something. Nothing if the stream ends, or is silent for too long. */
  async until<T>(
    find: () => T | undefined | Promise<T | undefined>,
    patienceMs: number = this.#line.settings.timeoutMs,
  ): Promise<T | undefined> {
    const giveUpAt = Date.now() + patienceMs * MOST_TIMEOUTS
    while (Date.now() < giveUpAt) {
      const wasOver = this.isOver
      // It listens first, as a frame may come while `find` is at work.
      const news = once(this.#news, 'frame', { signal: AbortSignal.timeout(patienceMs) })
      const isNews = news.then(Boolean, () => false)
      const found = await find()
      if (found || wasOver || !(await isNews)) return found
    }
    return undefined
  }

  close(): void {
    this.#hangUp.abort()
  }

  async #read(body: ReadableStream<Uint8Array>): Promise<void> {
    const onComment = (text: string): void => {
      this.scope ??= readHello(text)?.scope
    }
    try {
      await readFrames(body, (frame) => this.#take(frame), { onComment, maxSilenceMs: Infinity })
      this.#line.steps.push({ line: '← [DONE]' })
    } catch (error) {
      if (!this.#hangUp.signal.aborted) this.#blame(error)
    }
    this.isOver = true
    this.#news.emit('frame')
  }

  #blame(error: unknown): void {
    if (error instanceof RequestError) {
      this.#line.steps.push({ line: '← (the stream ends)' })
      if (!this.mayBeCut && !this.error) this.#line.fault('The stream ended without data: [DONE].')
      return
    }
    this.isMalformed = true
    if (isRecord(error) && error.cause) this.#line.steps.push({ line: '← (not JSON)' })
    this.#line.fault(messageOf(error))
  }

  #take(frame: unknown): void {
    this.#news.emit('frame')
    if (!isRecord(frame)) return
    const { type } = frame
    const isError = !!frame.error && (type ?? 'error') === 'error'
    if (isError) this.error = causeOf(frame) ?? 'no cause given'
    if (!isError && !String(type).startsWith('tool_')) return
    const step = { line: `← ${JSON.stringify(frame)}`, brief: '' }
    this.#line.steps.push(step)
    if (type === 'tool_start') step.brief = this.#start(frame)
    else if (type === 'tool_decision') this.#decide(frame)
    else if (type === 'tool_end') step.brief = this.#end(frame)
    else if (type === 'tool_args' || type === 'tool_output') this.#append(frame, type)
  }

  #start(frame: unknown): string {
    const start = this.#line.noteDropped(frame, readStart(frame), 'tool_start frame')
    const call = this.#matcher.start(start)
    if (!call) return ''
    const seen = { start, ends: [] }
    this.#seen.set(call, seen)
    this.calls.push(seen)
    return start.awaiting_confirmation ? 'asks' : ''
  }

  #decide(frame: unknown): void {
    const decision = this.#line.read(decisionSchema, frame, 'tool_decision frame')
    const seen = decision && this.#seen.get(this.#matcher.find(decision))
    if (seen) seen.decision = decision
  }

  #append(frame: unknown, type: string): void {
    const piece = this.#line.read(textSchema, frame, `${type} frame`)
    const call = piece && type === 'tool_output' ? this.#matcher.find(piece) : undefined
    // A label that another unfinished call shares proves nothing of either.
    if (call && (piece?.approval_id || this.#matcher.isOnly(call))) {
      this.#seen.get(call)!.hasOutput = true
    }
  }

  #end(frame: unknown): string {
    const end = this.#line.read(endSchema, frame, 'tool_end frame')
    const call = end && this.#matcher.find(end)
    if (end && !call) this.#line.fault('A tool_end frame names no call that has started.')
    if (!call) return ''
    call.hasEnded = true
    this.#seen.get(call)!.ends.push(end)
    return end.status ?? 'ends'
  }
}
