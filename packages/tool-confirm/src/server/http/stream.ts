import { messageOf } from '../../core/values.ts'
import type { GateFrame } from '../../core/protocol/wire.ts'
import type { GateContext } from '../runtime/context.ts'
import { InputError } from '../errors.ts'
import { exceedsBytes, nameLimit } from '../limits.ts'
import { checkRunOptions } from '../options.ts'
import { createRunHandle } from '../runtime/run.ts'
import { RunState } from '../runtime/run-state.ts'
import type { Gate, StreamOptions } from '../types.ts'

const KEEP_ALIVE_MS = 15_000
const KEEP_ALIVE = ': keep-alive\n\n'

const HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  'cache-control': 'no-cache, no-transform',
  'x-accel-buffering': 'no',
}

/** Runs one turn, and sends it as server-sent events. */
export function streamRun(
  context: GateContext,
  { onDisconnect = 'abort', ...options }: StreamOptions,
  body: Parameters<Gate['stream']>[1],
): Response {
  checkRunOptions(options)
  if (onDisconnect !== 'abort' && onDisconnect !== 'wait') {
    throw new TypeError("gate.stream: onDisconnect must be 'abort' or 'wait'.")
  }
  const { limits } = context.settings
  const encoder = new TextEncoder()
  const run = new RunState(context.lifetime, { ...options, emit })
  let output: ReadableStreamDefaultController<Uint8Array> | undefined
  const keepAlive = setInterval(() => put(KEEP_ALIVE), KEEP_ALIVE_MS)

  function put(text: string): void {
    output?.enqueue(encoder.encode(text))
  }

  function write(frame: object): void {
    const data = JSON.stringify(frame)
    if (exceedsBytes(data, limits.frameBytes)) {
      throw new InputError(`A frame is larger than ${nameLimit(limits, 'frameBytes')}.`, 413)
    }
    put(`data: ${data}\n\n`)
  }

  function emit(frame: GateFrame): void {
    try {
      write(frame)
    } catch (error) {
      if (frame.type !== 'tool_end') throw error
      write({ ...frame, result: `The result cannot be shown. ${messageOf(error)}` })
    }
  }

  function hangUp(): void {
    clearInterval(keepAlive)
    output = undefined
  }

  async function pump(): Promise<void> {
    let failure: string | undefined
    context.streams.set(run.id, run)
    try {
      await body(createRunHandle(context, run), write)
    } catch (error) {
      if (!run.aborted) failure = messageOf(error)
    }
    // Calls that the body left behind get their last frames before the stream ends.
    run.abort()
    await run.idle()
    context.streams.delete(run.id)
    if (failure !== undefined) {
      put(`data: ${JSON.stringify({ error: { message: failure, type: 'server_error' } })}\n\n`)
    }
    put('data: [DONE]\n\n')
    output?.close()
    hangUp()
  }

  const stream = new ReadableStream<Uint8Array>({
    start(controller) {
      output = controller
      // Some servers hold the headers back until the first byte.
      put(KEEP_ALIVE)
      void pump()
    },
    cancel() {
      hangUp()
      if (onDisconnect === 'abort') run.abort()
    },
  })
  return new Response(stream, { headers: HEADERS })
}
