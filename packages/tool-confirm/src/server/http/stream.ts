import { type GateFrame, writeHello } from '../../protocol/wire.ts'
import { messageOf } from '../../core/values.ts'
import { boundedJson } from '../bounded-json.ts'
import { InputError } from '../errors.ts'
import { nameLimit } from '../limits.ts'
import { checkRunOptions } from '../call/check-options.ts'
import type { GateContext } from '../runtime/context.ts'
import { RunState } from '../runtime/run-state.ts'
import { createRunHandle } from '../call/run.ts'
import type { Gate, StreamOptions } from '../types.ts'
import { EventStream, KEEP_ALIVE_MS } from './event-stream.ts'
import { errorResponse } from './responses.ts'

/** Runs one turn, and sends it as server-sent events. */
export function streamRun(
  context: GateContext,
  { onDisconnect = 'abort', ...options }: StreamOptions,
  body: Parameters<Gate['stream']>[1],
): Response {
  const { limits } = context.settings
  try {
    checkRunOptions(options, limits)
  } catch (error) {
    // A name that is too long came from the browser, which should hear why.
    if (error instanceof InputError) return errorResponse(error.message, error.status)
    throw error
  }
  if (onDisconnect !== 'abort' && onDisconnect !== 'wait') {
    throw new TypeError("gate.stream: onDisconnect must be 'abort' or 'wait'.")
  }
  const run = new RunState(context, { ...options, emit })
  const events = new EventStream(limits, () => {
    if (onDisconnect === 'abort') run.abort()
  })

  function write(frame: object): void {
    const data = boundedJson(frame, limits.frameBytes)
    if (data === undefined) {
      throw new InputError(`A frame is larger than ${nameLimit(limits, 'frameBytes')}.`, 413)
    }
    events.data(data)
  }

  function emit(frame: GateFrame): void {
    try {
      write(frame)
    } catch (error) {
      if (frame.type !== 'tool_end') throw error
      write({ ...frame, result: `The result cannot be shown. ${messageOf(error)}` })
    }
  }

  async function pump(): Promise<void> {
    let failure: string | undefined
    context.streams.set(run.id, run)
    run.hold()
    try {
      await body(createRunHandle(context, run), write)
    } catch (error) {
      if (!run.aborted) failure = messageOf(error)
    }
    // Calls that the body left behind get their last frames before the stream ends.
    run.abort()
    await run.idle()
    run.letGo()
    context.streams.delete(run.id)
    if (failure !== undefined) {
      events.data(JSON.stringify({ error: { message: failure, type: 'server_error' } }))
    }
    events.data('[DONE]')
    events.close()
  }

  // It also makes servers that hold the headers back until the first byte send them.
  const { scope, session } = run
  events.comment(writeHello({ scope, session_id: session, keep_alive_ms: KEEP_ALIVE_MS }))
  void pump()
  return events.response
}
