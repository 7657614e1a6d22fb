import { EventEmitter, once } from 'node:events'
import { Calls } from '../adapters/sse/calls.ts'
import { readFrames } from '../adapters/sse/read-frames.ts'
import { readReply } from '../client/endpoint.ts'
import { causeOf, RequestError } from '../client/errors.ts'
import { type Decided, type End, readStart, type Start } from '../client/schemas.ts'
import { isRecord, messageOf } from '../core/values.ts'
import { readHello } from '../protocol/wire.ts'
import { type Line, nameOf, type Outgoing, unusable } from './line.ts'
import { ADVICE, CannotCheck } from './verdicts.ts'
import { FRAMES } from './wire-schemas.ts'

/** All that is known of one call. */
export interface Call {
  line: Line
  stream: Stream
  session: string
  start: Start
  startedAt: number
  decision?: Decided
  ends: End[]
  hasOutput?: boolean
  /** The command has sent it an answer, and these are the replies. */
  isAnswered?: boolean
  replies: { status: number; said?: string; rule?: Decided['rule'] }[]
}

/** Whether a call has asked, and the stream has not ended it. */
export function isWaiting({ start, decision, ends }: Call): boolean {
  return !!start.awaiting_confirmation && !decision && ends.length === 0
}

/** Whether the deadline that the backend gave has come, or nearly. */
export function isOverdue({ start, startedAt }: Call): boolean {
  return Date.now() - startedAt >= (start.expires_in_ms ?? Infinity) * 0.9
}

/** A stream that never pauses is given up after this many timeouts. */
const MOST_TIMEOUTS = 12

async function bodyOf(request: Outgoing, response: Response): Promise<ReadableStream<Uint8Array>> {
  if (!response.ok) {
    const advice = [400, 422].includes(response.status) ? ADVICE.body : ADVICE.chatUrl
    throw unusable(request, await readReply(response), advice)
  }
  const type = response.headers.get('content-type') || 'nothing'
  if (response.body && !/json|html/i.test(type)) return response.body
  throw new CannotCheck(`${nameOf(request)} replied with ${type}, not a stream.`, ADVICE.noStream)
}

/** A turn's stream, read as the page reads it. */
export class Stream {
  readonly session: string
  /** The run's name, from the hello. */
  scope: string | undefined
  /** What an error frame said. */
  error: string | undefined
  isOver: boolean = false
  /** Some frame could not be read, so the page would have given up on the stream. */
  isMalformed: boolean = false
  /** The page reads no more after Stop, so the backend need not end the stream in due form. */
  mayBeCut: boolean = false
  readonly hangUp: AbortController = new AbortController()
  readonly #line: Line
  readonly #news = new EventEmitter()
  readonly #matcher = new Calls()
  /** By the call as the page's matcher knows it. */
  readonly #calls = new Map<unknown, Call>()

  constructor(line: Line, session: string) {
    this.#line = line
    this.session = session
  }

  get calls(): Call[] {
    return [...this.#calls.values()]
  }

  /** Sends the request that this stream answers. */
  async open(request: Outgoing): Promise<this> {
    this.#line.steps.push({ line: `→ ${nameOf(request)}`, brief: request.brief })
    void this.#read(await this.#line.send(request, (reply) => bodyOf(request, reply), this.hangUp))
    return this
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

  async #read(body: ReadableStream<Uint8Array>): Promise<void> {
    const onComment = (text: string): unknown => (this.scope ??= readHello(text)?.scope)
    try {
      await readFrames(body, (frame) => this.#take(frame), { onComment, maxSilenceMs: Infinity })
      this.#line.steps.push({ line: '← [DONE]' })
    } catch (error) {
      if (!this.hangUp.signal.aborted) this.#blame(error)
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
    const known = this.#matcher.start(start)
    if (!known) return ''
    const place = { line: this.#line, stream: this, session: start.session_id ?? this.session }
    this.#calls.set(known, { ...place, start, startedAt: Date.now(), ends: [], replies: [] })
    return start.awaiting_confirmation ? 'asks' : ''
  }

  #decide(frame: unknown): void {
    const decision = this.#line.read(FRAMES.tool_decision, frame, 'tool_decision frame')
    const call = decision && this.#calls.get(this.#matcher.find(decision))
    if (call) call.decision = decision
  }

  #append(frame: unknown, type: 'tool_args' | 'tool_output'): void {
    const piece = this.#line.read(FRAMES[type], frame, `${type} frame`)
    const known = piece && type === 'tool_output' && this.#matcher.find(piece)
    // A label that another unfinished call shares proves nothing of either.
    if (known && (piece.approval_id || this.#matcher.isOnly(known))) {
      this.#calls.get(known)!.hasOutput = true
    }
  }

  #end(frame: unknown): string {
    const end = this.#line.read(FRAMES.tool_end, frame, 'tool_end frame')
    const known = end && this.#matcher.find(end)
    if (end && !known) this.#line.fault('A tool_end frame names no call that has started.')
    if (!known) return ''
    known.hasEnded = true
    this.#calls.get(known)!.ends.push(end)
    return end.status ?? 'ends'
  }
}
