import * as v from 'valibot'
import { askOverHttp, sendStop } from '../../client/ask-over-http.ts'
import { checkEndpoint, type GateEndpoint } from '../../client/endpoint.ts'
import {
  check,
  decisionSchema,
  maybe,
  outcomeOf,
  requestOf,
  type Start,
  startSchema,
} from '../../client/schemas.ts'
import type { ConfirmationRun } from '../../core/store/store-api.ts'
import type { ToolPart } from '../../core/protocol/tool-part.ts'
import type { Outcome } from '../../core/types.ts'
import { isRecord } from '../../core/values.ts'
import { type Call, createCalls, isUnfinished } from './calls.ts'
import { readEnding } from './read-ending.ts'
import { isDone, parseFrame } from './read-frames.ts'

/** Takes the frames of one assistant turn. */
export interface SseAdapter {
  /**
   * Takes a frame, parsed or as its JSON text, and gives the tool call that it changed, if any.
   * Frames of other types are ignored; a malformed tool frame throws.
   */
  push: (frame: unknown) => ToolPart | undefined
}

const label = { tool_call_id: maybe(v.string()), approval_id: maybe(v.string()) }
const textSchema = v.object({ ...label, text: v.string() })
const endSchema = v.object({
  ...label,
  status: maybe(v.string()),
  withdrawn: maybe(v.boolean()),
  result: v.optional(v.unknown()),
})

/** Connects a stream that the host reads itself to a run. Make one for each turn. */
export function sseAdapter(run: ConfirmationRun, endpoint: GateEndpoint): SseAdapter {
  checkEndpoint(endpoint)
  const calls = createCalls()
  const decided = new Set<string>()
  let latest: string | undefined
  let session: string | undefined

  // With no call waiting, Stop reaches a server that outlives its stream through the latest call.
  run.signal.addEventListener('abort', () => {
    if (latest && decided.has(latest)) void sendStop(endpoint, run, latest, session)
  })

  function settle(outcome: Outcome): void {
    decided.add(outcome.approvalId)
    run.settle(outcome)
    const unasked = calls.find({ approval_id: outcome.approvalId })?.unasked
    if (unasked) askOverHttp(endpoint, run, unasked, {})
  }

  function start(frame: Start): ToolPart | undefined {
    if (frame.awaiting_confirmation && !frame.approval_id) {
      throw new Error('Malformed tool_start frame: it awaits confirmation but has no approval_id.')
    }
    const call = calls.start(frame)
    if (!call?.part.approvalId) return call?.part
    const { toolCallId, occurrence, approvalId } = call.part
    if (frame.cancellable) latest = approvalId
    session = frame.session_id ?? session
    const request = { ...requestOf(frame), toolCallId, occurrence }
    if (frame.awaiting_confirmation || decided.has(approvalId)) {
      call.posts = askOverHttp(endpoint, run, request, frame)
    } else call.unasked = request
    return call.part
  }

  function change(call: Call, fields: Partial<ToolPart>): ToolPart {
    return (call.part = { ...call.part, ...fields })
  }

  function append(type: 'tool_args' | 'tool_output', frame: unknown): ToolPart | undefined {
    const { text, ...names } = check(textSchema, frame, `${type} frame`)
    const call = calls.find(names)
    if (!call) return undefined
    const { argsText = '', output = '' } = call.part
    if (type === 'tool_args') return change(call, { argsText: argsText + text })
    // Output proves that the tool runs, unless its label could also be a waiting namesake's.
    const { approvalId } = call.part
    if (approvalId && call.posts && calls.isOnly(call)) settle({ approvalId, status: 'allowed' })
    return change(call, { output: output + text })
  }

  function end(frame: v.InferOutput<typeof endSchema>): ToolPart | undefined {
    const call = calls.find(frame)
    if (!call || !isUnfinished(call.part)) return undefined
    const { approvalId } = call.part
    const { state, status } = readEnding(call, frame)
    if (approvalId && status) {
      const report = (): void => settle({ approvalId, status })
      // Without a status in the frame, the reply to a Deny that is on its way knows better.
      const isGuess = !frame.status && status === 'allowed' && call.posts?.unsure.has('deny')
      if (isGuess) void call.posts?.latest?.then(() => call.posts?.taken ?? report())
      else report()
    }
    return change(call, { state, result: frame.result })
  }

  return {
    push(given) {
      const isText = typeof given === 'string'
      if (isText && isDone(given)) latest = undefined
      const frame = isText && given.trim() && !isDone(given) ? parseFrame(given) : given
      if (!isRecord(frame)) return undefined
      switch (frame.type) {
        case 'tool_start':
          return start(check(startSchema, frame, 'tool_start frame'))
        case 'tool_args':
        case 'tool_output':
          return append(frame.type, frame)
        case 'tool_decision':
          settle(outcomeOf(check(decisionSchema, frame, 'tool_decision frame')))
          return undefined
        case 'tool_end':
          return end(check(endSchema, frame, 'tool_end frame'))
        default:
          return undefined
      }
    },
  }
}
