import { because } from '../../core/why.ts'
import { type GateFrame, writeHello } from '../../protocol/wire.ts'
import { boundedJson } from '../bounded-json.ts'
import { checkRunOptions } from '../call/check-options.ts'
import { createRunHandle } from '../call/run.ts'
import { type GateError, InputError } from '../errors.ts'
import { tooLargeToShow } from '../ledger/frames.ts'
import { cancellation } from '../ledger/verdicts.ts'
import { nameLimit } from '../limits.ts'
import type { GateContext } from '../runtime/context.ts'
import { RunState } from '../runtime/run-state.ts'
import type { Gate, StreamOptions } from '../types.ts'
import { EventStream, KEEP_ALIVE_MS } from './event-stream.ts'
import { errorResponse } from './responses.ts'

const DISCONNECTED = cancellation(because('The connection to the chat was closed.'))

/** Runs one turn, and sends it as server-sent events. */
export function streamRun(
  context: GateContext,
  { onDisconnect = 'abort', ...options }: StreamOptions,
  body: Parameters<Gate['stream']>[1],
): Response {
  const { limits, mask } = context.settings
  try {
    checkRunOptions('gate.stream', options, limits)
  } catch (error) {
    // A name that is too long came from the browser, which should hear why.
    if (error instanceof InputError) return errorResponse(error)
    throw error
  }
  if (onDisconnect !== 'abort' && onDisconnect !== 'wait') {
    throw new TypeError("gate.stream: onDisconnect must be 'abort' or 'wait'.")
  }
  if ('emit' in options) throw new TypeError('gate.stream: emit is an option of openRun only.')
  if (typeof body !== 'function') throw new TypeError('gate.stream: body must be a function.')
  const run = new RunState(context, { ...options, emit })
  /** The calls for a second person that are under way, which outlive the asker's tab. */
  const lasting = new Set<string>()
  const events = new EventStream(limits, () => {
    if (onDisconnect === 'abort' && lasting.size === 0) run.abort(DISCONNECTED)
  })

  function write(frame: object): void {
    const data = boundedJson(frame, limits.frameBytes)
    if (data === undefined) {
      throw new InputError(`A frame is larger than ${nameLimit(limits, 'frameBytes')}.`, 413)
    }
    events.data(data)
  }

  function emit(frame: GateFrame): void {
    if (frame.type === 'tool_start' && frame.approvers) lasting.add(frame.approval_id)
    if (frame.type === 'tool_end') lasting.delete(frame.approval_id)
    try {
      write(frame)
    } catch (error) {
      if (frame.type !== 'tool_end') throw error
      write({ ...frame, ...tooLargeToShow(limits) })
    }
  }

  async function pump(): Promise<void> {
    let failure: GateError | undefined
    run.hold()
    try {
      await body(createRunHandle(run), write)
    } catch (error) {
      if (!run.aborted) failure = mask('stream', error)
    }
    // Calls that the body left behind get their last frames before the stream ends.
    run.abort()
    await run.idle()
    run.letGo()
    if (failure) {
      const { message, why } = failure
      events.data(JSON.stringify({ error: { message, type: 'server_error', why } }))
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
