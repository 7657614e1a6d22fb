import type { Posts } from '../../client/run-link.ts'
import type { Start } from '../../client/schemas.ts'
import type { ToolPart } from '../../core/tool-part.ts'
import type { FinalStatus } from '../../core/types.ts'
import { isRecord } from '../../core/values.ts'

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

/** Tells which call each frame is about. */
export interface Calls {
  /** The call that a start frame begins or completes; `undefined` if the frame is a replay. */
  start: (frame: Start) => Call | undefined
  /** By approval id if the frame has one, else the oldest unfinished call with that label. */
  find: (frame: { approval_id?: string; tool_call_id?: string }) => Call | undefined
  /** Whether no other unfinished call has this one's label. */
  isOnly: (call: Call) => boolean
  /** Whether a tool was last heard of running. */
  someRuns: () => boolean
  /** The calls whose arguments are still streaming. */
  previews: () => Call[]
}

function isPreview({ provenance, arguments: args, awaiting_confirmation }: Start): boolean {
  const hasArgs = isRecord(args) && Object.keys(args).length > 0
  return (
    isRecord(provenance) &&
    !!provenance.provisional &&
    !hasArgs &&
    awaiting_confirmation === undefined
  )
}

/** Makes the call list of one stream. */
export function createCalls(): Calls {
  const byLabel = new Map<string, Call[]>()
  const byApproval = new Map<string, Call>()
  return {
    start(frame) {
      const { tool_call_id: toolCallId = '', tool_name: toolName, server } = frame
      const approvalId = frame.approval_id || undefined
      if (approvalId && byApproval.has(approvalId)) return undefined
      const namesakes = byLabel.get(toolCallId) ?? []
      const earlier = namesakes.findIndex(
        ({ provisional, hasEnded, part }) => provisional && !hasEnded && part.toolName === toolName,
      )
      const occurrence = earlier < 0 ? namesakes.length : earlier
      const state = isPreview(frame) ? 'preparing' : 'started'
      const call: Call = {
        part: {
          type: 'tool',
          toolName,
          toolCallId,
          occurrence,
          approvalId,
          server,
          args: frame.arguments,
          ...(frame.delegated && { delegated: true }),
          ...(frame.arguments_text && { exactArgs: frame.arguments_text }),
          state,
        },
        provisional: !approvalId && frame.awaiting_confirmation === undefined,
        mayBeSkipped: isRecord(frame.provenance) && !approvalId,
      }
      namesakes[occurrence] = call
      byLabel.set(toolCallId, namesakes)
      if (approvalId) byApproval.set(approvalId, call)
      return call
    },
    isOnly: (call) =>
      byLabel.get(call.part.toolCallId)!.every((other) => other === call || other.hasEnded),
    someRuns: () => [...byApproval.values()].some((call) => call.isKnownToRun && !call.hasEnded),
    previews: () => [...byLabel.values()].flat().filter(({ part }) => part.state === 'preparing'),
    find: ({ approval_id, tool_call_id = '' }) =>
      approval_id
        ? byApproval.get(approval_id)
        : byLabel.get(tool_call_id)?.find(({ hasEnded }) => !hasEnded),
  }
}
