import { createParser } from 'eventsource-parser'
import { messageOf } from '../../core/values.ts'

/** The default limit on one frame, in characters. */
const MAX_FRAME_SIZE = 16 * 1024 * 1024

/** Whether a frame's text is the marker that ends a stream. */
export function isDone(data: string): boolean {
  return /^\s*\[DONE\]\s*$/i.test(data)
}

/** Parses one frame's JSON. */
export function parseFrame(data: string): unknown {
  try {
    return JSON.parse(data.trim())
  } catch (error) {
    const start = data.length > 80 ? `${data.slice(0, 80)}…` : data
    throw new Error(`Malformed frame, not JSON: ${start} (${messageOf(error)})`, { cause: error })
  }
}

/** Hands each frame of an event stream to `onFrame`, and throws unless the stream ends with `[DONE]`. */
export async function readFrames(
  body: ReadableStream<Uint8Array>,
  onFrame: (frame: unknown) => void,
  maxFrameSize: number = MAX_FRAME_SIZE,
): Promise<void> {
  const tooLarge = (): Error =>
    new Error(`A frame is larger than the limit of ${maxFrameSize} characters (maxFrameSize).`)
  let finished = false
  let ended = false
  const parser = createParser({
    // The buffer also holds the field's name; the exact limit is checked on the event.
    maxBufferSize: maxFrameSize + 16,
    onEvent({ data }) {
      if (finished || !data.trim()) return
      if (data.length > maxFrameSize) throw tooLarge()
      if (isDone(data)) finished = true
      else if (!ended) onFrame(parseFrame(data))
    },
    onError(error) {
      if (!finished && error.type === 'max-buffer-size-exceeded') throw tooLarge()
    },
  })
  const reader = body.getReader()
  const decoder = new TextDecoder()
  try {
    while (!finished && !ended) {
      const { done, value } = await reader.read().catch((error: unknown) => {
        throw new Error(`The stream was cut before the reply finished: ${messageOf(error)}`)
      })
      ended = done
      // A last `[DONE]` counts even without its blank line.
      parser.feed(done ? '\n\n' : decoder.decode(value, { stream: true }))
    }
  } finally {
    reader.cancel().catch(() => {})
  }
  if (!finished) throw new Error('The stream was cut before the reply finished: no [DONE] arrived.')
}
