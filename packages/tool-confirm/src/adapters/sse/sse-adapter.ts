import { checkEndpoint, ENDPOINT_OPTIONS, type GateEndpoint } from '../../client/endpoint.ts'
import { RunLink } from '../../client/run-link.ts'
import {
  type Decided,
  decisionSchema,
  type End,
  endSchema,
  outcomeFromDecision,
  readShape,
  readStart,
  requestFromStart,
  type Start,
  textSchema,
} from '../../client/schemas.ts'
import { claimOf, isClosed } from '../../core/approval/claim.ts'
import { checkOptions } from '../../core/check-options.ts'
import type { ToolPart } from '../../core/tool-part.ts'
import { readHello } from '../../protocol/wire.ts'
import type { ConfirmationRun } from '../../core/store/store-api.ts'
import type { ApprovalRequest } from '../../core/types.ts'
import { isRecord, isText } from '../../core/values.ts'
import { type Call, Calls } from './calls.ts'
import { withExactDigits } from './exact-digits.ts'
import { type Ending, inferredEnding, soundsUnrun, statedEnding } from './read-ending.ts'
import { isDone, parseFrame } from './read-frames.ts'

/** Options of `sseAdapter`. */
export interface SseAdapterOptions extends GateEndpoint {
  /** Gets a call that changes, or comes to light, without a frame of its own, as after Stop. */
  onLateChange?: (part: ToolPart) => void
}

/** Takes the frames of one assistant turn. */
export interface SseAdapter {
  /**
   * Takes a frame, parsed or as its JSON text, or a comment line, and gives the tool call that it
   * changed, if any. Frames of other types are ignored; a malformed tool frame throws.
   */
  push: (frame: unknown) => ToolPart | undefined
}

/** What a chat knows of the stream that it reads. */
export interface StreamOwner {
  /** Whether the stream broke, so that the server may have gone on unseen. */
  isLost: () => boolean
  /** Pushes the frames that the server has kept, if it keeps any. */
  reread: () => Promise<void>
}

function changePart(call: Call, fields: Partial<ToolPart>): ToolPart {
  call.part = { ...call.part, ...fields }
  return call.part
}

/** Connects a stream that the host reads itself to a run. Make one for each turn. */
export function sseAdapter(run: ConfirmationRun, options: SseAdapterOptions): SseAdapter {
  checkEndpoint(options)
  checkOptions('sseAdapter', options, { ...ENDPOINT_OPTIONS, onLateChange: 'function' })
  return connectStream(run, options)
}

/** The adapter of a turn, with no check of its options. */
export function connectStream(
  run: ConfirmationRun,
  options: SseAdapterOptions,
  owner?: StreamOwner,
): SseAdapter {
  const link = RunLink.open(run, options)
  link.isOver = false
  const calls = new Calls()
  // Unsloth Studio puts up a status before each call that it runs unasked.
  let isAnnounced = false

  function start(frame: Start): ToolPart | undefined {
    link.name(frame)
    const call = calls.start(frame)
    if (!call) return undefined
    const { toolCallId, occurrence, approvalId } = call.part
    if (approvalId) {
      const posts = link.add(frame, { ...requestFromStart(frame), toolCallId, occurrence })
      if (frame.awaiting_confirmation) call.posts = posts
    } else call.isKnownToRun = isAnnounced
    return call.part
  }

  function decide(frame: Decided): undefined {
    const outcome = outcomeFromDecision(frame)
    const call = calls.find(frame)
    if (call) {
      call.decided = outcome.status
      call.isKnownToRun ||= outcome.execution === 'running'
    }
    link.settle(outcome)
  }

  function append(type: 'tool_args' | 'tool_output', frame: unknown): ToolPart | undefined {
    const { text, ...names } = readShape(textSchema, frame, `${type} frame`)
    const call = calls.find(names)
    if (!call) return undefined
    const { approvalId, argsText = '', output = '' } = call.part
    if (type === 'tool_args') return changePart(call, { argsText: argsText + text })
    // Output proves that the tool runs, unless its label could also be a waiting namesake's.
    const isProof = !call.hasEnded && (names.approval_id || calls.isOnly(call))
    if (approvalId && call.posts && isProof && !call.isKnownToRun) {
      call.isKnownToRun = true
      link.settle({ approvalId, status: 'allowed', execution: 'running' })
    }
    return changePart(call, { output: output + text })
  }

  function conclude(call: Call, { state, outcome }: Ending): ToolPart {
    const { approvalId } = call.part
    if (approvalId && outcome) link.settle({ approvalId, ...outcome })
    return changePart(call, { state })
  }

  function end(frame: End): ToolPart | undefined {
    const call = calls.find(frame)
    if (!call || call.hasEnded) return undefined
    call.hasEnded = true
    isAnnounced = false
    // `null` is a result only of a tool that says that it returned.
    const result = frame.status === 'done' ? frame.result : (frame.result ?? undefined)
    changePart(call, { result, ...(frame.why && { why: frame.why }) })
    const stated = statedEnding(frame)
    const { posts } = call
    if (stated || !posts?.inFlight) return conclude(call, stated ?? inferredEnding(call, frame))
    // The frame has overtaken the reply to an answer, which will say what it means.
    void posts.inFlight.then(() => {
      const part = conclude(call, inferredEnding(call, frame))
      options.onLateChange?.(part)
    })
    if (options.onLateChange) return call.part
    // This host will never hear that, so its part gets the likeliest reading. The approval waits.
    const seemsToHaveRun = posts.unsure.has('allow') && !soundsUnrun(frame.result)
    return changePart(call, { state: seemsToHaveRun ? 'done' : inferredEnding(call, frame).state })
  }

  /** The turn is over, so a call whose arguments never came whole did not run. */
  function endPreviews(): void {
    for (const call of calls.previews()) {
      const part = changePart(call, { state: 'not-run' })
      options.onLateChange?.(part)
    }
  }

  function showUnseen({ approvalId, toolName, server, message, outcome }: ApprovalRequest): void {
    const ending = { status: 'unknown' as const, ...outcome, approvalId }
    const preview = calls.previews().find(({ part }) => part.toolName === toolName)
    const ids = { approval_id: approvalId, tool_call_id: preview?.part.toolCallId ?? approvalId }
    const frame = { ...ids, tool_name: toolName, server, message, cancellable: true, choices: [] }
    if (calls.find(frame)) return
    link.settle(ending)
    const part = start(readStart(frame))!
    const state = isClosed(ending) ? (claimOf(ending) as ToolPart['state']) : 'interrupted'
    options.onLateChange?.({ ...part, state })
  }

  link.view = {
    async onStopped(unseen) {
      // Kept frames have the arguments and the results, which the gate's log lacks.
      if (unseen.length > 0) await owner?.reread()
      unseen.forEach(showUnseen)
      endPreviews()
    },
    onHungUp() {
      if (!owner?.isLost()) endPreviews()
    },
  }

  function pushFrame(frame: unknown): ToolPart | undefined {
    if (!isRecord(frame)) return undefined
    switch (frame.type) {
      case 'tool_status':
        isAnnounced = isText(frame.content)
        return undefined
      case 'tool_start':
        return start(readStart(withExactDigits(frame)))
      case 'tool_args':
      case 'tool_output':
        return append(frame.type, frame)
      case 'tool_decision':
        return decide(readShape(decisionSchema, frame, 'tool_decision frame'))
      case 'tool_end':
        return end(readShape(endSchema, frame, 'tool_end frame'))
      default:
        return undefined
    }
  }

  function pushText(text: string): ToolPart | undefined {
    if (isDone(text)) {
      link.isOver = true
      endPreviews()
      if (calls.someRuns()) run.close('lost')
    } else if (text.startsWith(':')) {
      const hello = readHello(text.slice(1))
      if (hello) link.name(hello)
    } else if (text) return pushFrame(parseFrame(text))
    return undefined
  }

  return {
    push(given) {
      // Whatever comes shows that a lost stream is back.
      run.reconnected?.()
      return typeof given === 'string' ? pushText(given.trim()) : pushFrame(given)
    },
  }
}
