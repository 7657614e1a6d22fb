import type { Posts } from '../../client/run-link.ts'
import type { Start } from '../../client/schemas.ts'
import type { ToolPart } from '../../core/tool-part.ts'
import type { FinalStatus } from '../../core/types.ts'
import { isRecord } from '../../core/values.ts'
import { recordOf } from '../shared/fields.ts'

/** One tool call of a stream. */
export interface Call {
  part: ToolPart
  /** Its start said nothing about approval, so a second start is the same call. */
  provisional: boolean
  /** Set if a person was asked. */
  posts?: Posts
  /** What its `tool_decision` said. */
  decided?: FinalStatus
  /** It comes from Unsloth Studio, which also starts and ends the calls that it skips. */
  mayBeSkipped: boolean
  /** The server has said that the tool runs, or has passed on its output. */
  isKnownToRun?: boolean
  /** Its `tool_end` has come, though its part may still wait for the reply to an answer. */
  hasEnded?: boolean
}

/** Tells which call each frame of one stream is about. */
export class Calls {
  readonly #byLabel = new Map<string, Call[]>()
  readonly #byApproval = new Map<string, Call>()

  /** The call that a start frame begins or completes; `undefined` if the frame is a replay. */
  start(frame: Start): Call | undefined {
    const { tool_call_id: toolCallId = '', tool_name: toolName, server, arguments: args } = frame
    const approvalId = frame.approval_id || undefined
    if (approvalId && this.#byApproval.has(approvalId)) return undefined
    const namesakes = this.#byLabel.get(toolCallId) ?? []
    const earlier = namesakes.findIndex(
      ({ provisional, hasEnded, part }) => provisional && !hasEnded && part.toolName === toolName,
    )
    const occurrence = earlier < 0 ? namesakes.length : earlier
    const hasArgs = isRecord(args) && Object.keys(args).length > 0
    const isSilent = frame.awaiting_confirmation === undefined
    const isPreview = recordOf(frame.provenance).provisional && isSilent && !hasArgs
    const state = isPreview ? 'preparing' : 'started'
    const call: Call = {
      part: { type: 'tool', toolName, toolCallId, occurrence, approvalId, server, args, state },
      provisional: !approvalId && isSilent,
      mayBeSkipped: isRecord(frame.provenance) && !approvalId,
    }
    if (frame.delegated) call.part.delegated = true
    if (frame.arguments_text) call.part.exactArgs = frame.arguments_text
    namesakes[occurrence] = call
    this.#byLabel.set(toolCallId, namesakes)
    if (approvalId) this.#byApproval.set(approvalId, call)
    return call
  }

  /** By approval id if the frame has one, else the oldest unfinished call with that label. */
  find(frame: { approval_id?: string; tool_call_id?: string }): Call | undefined {
    if (frame.approval_id) return this.#byApproval.get(frame.approval_id)
    return this.#byLabel.get(frame.tool_call_id ?? '')?.find(({ hasEnded }) => !hasEnded)
  }

  /** Whether no other unfinished call has this one's label. */
  isOnly(call: Call): boolean {
    const namesakes = this.#byLabel.get(call.part.toolCallId)!
    return namesakes.every((other) => other === call || other.hasEnded)
  }

  /** Whether a tool was last heard of running. */
  someRuns(): boolean {
    return [...this.#byApproval.values()].some((call) => call.isKnownToRun && !call.hasEnded)
  }

  /** The calls whose arguments are still streaming. */
  previews(): Call[] {
    return [...this.#byLabel.values()].flat().filter(({ part }) => part.state === 'preparing')
  }
}
