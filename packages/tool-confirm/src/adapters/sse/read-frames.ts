import { createParser } from 'eventsource-parser'
import { RequestError } from '../../client/errors.ts'
import { readHello } from '../../protocol/wire.ts'
import { isRecord, MAX_TIMER_MS, messageOf } from '../../core/values.ts'
import { withExactDigits } from './exact-digits.ts'

/** Limits on a stream. */
export interface StreamLimits {
  /** The limit on one frame, in characters. 16 MiB by default. */
  maxFrameSize?: number
  /** A stream that is silent for this long is lost. By default, a few of a gate's keep-alives. */
  maxSilenceMs?: number
}

const MAX_FRAME_SIZE = 16 * 1024 * 1024
const MISSED_KEEP_ALIVES = 4

/** A server that opens with a bare comment is taken to repeat it this often. */
const UNANNOUNCED_KEEP_ALIVE_MS = 15_000

/** Whether a frame's text is the marker that ends a stream. A JSON encoder puts it in quotes. */
export function isDone(data: string): boolean {
  return /^\s*("?)\[DONE\]\1\s*$/i.test(data)
}

/** Parses one frame's JSON. */
export function parseFrame(data: string): unknown {
  let frame: unknown
  try {
    frame = JSON.parse(data.trim())
  } catch (error) {
    const start = data.length > 80 ? `${data.slice(0, 80)}…` : data
    throw new Error(`Malformed frame, not JSON: ${start} (${messageOf(error)})`, { cause: error })
  }
  return isRecord(frame) ? withExactDigits(frame, data.trim()) : frame
}

/** The next chunk, or nothing at the end of the stream. */
function readChunk(
  reader: ReadableStreamDefaultReader<Uint8Array>,
  withinMs: number,
): Promise<Uint8Array | undefined> {
  return new Promise((resolve, reject) => {
    // Counted in steps: a page that was asleep fires its timers before it reads what has arrived.
    const stepMs = withinMs / MISSED_KEEP_ALIVES
    let timer: ReturnType<typeof setTimeout> | undefined
    function wait(steps: number): void {
      if (steps === 0) reject(new RequestError('stream-silent'))
      else timer = setTimeout(wait, stepMs, steps - 1)
    }
    if (stepMs <= MAX_TIMER_MS) wait(MISSED_KEEP_ALIVES)
    reader
      .read()
      .finally(() => clearTimeout(timer))
      .then(
        ({ value }) => resolve(value),
        (cause: unknown) => reject(new RequestError('stream-cut', { cause })),
      )
  })
}

/** Hands each frame of an event stream to `onFrame`, and throws unless the stream ends with `[DONE]`. */
export async function readFrames(
  body: ReadableStream<Uint8Array>,
  onFrame: (frame: unknown) => void,
  options: StreamLimits & { onComment?: (text: string) => void } = {},
): Promise<void> {
  const { maxFrameSize = MAX_FRAME_SIZE, maxSilenceMs, onComment } = options
  const tooLarge = (): Error =>
    new Error(`A frame is larger than the limit of ${maxFrameSize} characters.`)
  let sawDone = false
  let isAtEnd = false
  let hasBegun = false
  // Only a server that opens with a comment is known to keep a long, quiet reply alive.
  let keepAliveMs = Infinity
  const parser = createParser({
    // The buffer also holds the field's name; the exact limit is checked on the event.
    maxBufferSize: maxFrameSize + 16,
    onEvent({ data }) {
      hasBegun = true
      if (sawDone || !data.trim()) return
      if (data.length > maxFrameSize) throw tooLarge()
      if (isDone(data)) sawDone = true
      else if (!isAtEnd) onFrame(parseFrame(data))
    },
    onComment(text) {
      if (!hasBegun) keepAliveMs = UNANNOUNCED_KEEP_ALIVE_MS
      hasBegun = true
      keepAliveMs = readHello(text)?.keep_alive_ms ?? keepAliveMs
      onComment?.(text)
    },
    onError(error) {
      if (!sawDone && error.type === 'max-buffer-size-exceeded') throw tooLarge()
    },
  })
  const reader = body.getReader()
  const decoder = new TextDecoder()
  try {
    while (!sawDone && !isAtEnd) {
      const chunk = await readChunk(reader, maxSilenceMs ?? keepAliveMs * MISSED_KEEP_ALIVES)
      isAtEnd = !chunk
      // A last `[DONE]` counts even without its blank line.
      parser.feed(chunk ? decoder.decode(chunk, { stream: true }) : '\n\n')
    }
  } finally {
    reader.cancel().catch(() => {})
  }
  if (!sawDone) throw new RequestError('stream-cut')
}
