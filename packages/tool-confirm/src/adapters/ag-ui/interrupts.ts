import type { Answer, ApprovalRequest } from '../../core/types.ts'
import { parsed, stableJson } from '../../core/values.ts'
import { type Fields, listOf, recordOf } from '../shared/fields.ts'
import type { AgUiInterrupt, AgUiMessage } from './protocol.ts'

type Call = Pick<ApprovalRequest, 'toolName' | 'args' | 'occurrence'>

/** The schema of the answer that allows, or that denies. TanStack AI has one for each. */
function schemaFor({ responseSchema }: AgUiInterrupt, approved: boolean): Fields | undefined {
  const schema = recordOf(responseSchema)
  const variants = listOf(schema.oneOf ?? schema.anyOf).map(recordOf)
  return [schema, ...variants].find((variant) => {
    const field = recordOf(recordOf(variant.properties).approved)
    return (field.const ?? (wantsBoolean(field) ? approved : undefined)) === approved
  })
}

/** The fields that the answer that allows, or that denies, may have. */
export function payloadFields(interrupt: AgUiInterrupt, approved: boolean): Fields {
  return recordOf(schemaFor(interrupt, approved)?.properties)
}

function wantsBoolean(schema: unknown): boolean {
  return recordOf(schema).type === 'boolean'
}

/** Whether yes or no answers an interrupt in full. */
export function isApproval(interrupt: AgUiInterrupt): boolean {
  const { reason, responseSchema } = interrupt
  if (!responseSchema || wantsBoolean(responseSchema)) {
    return reason === 'tool_call' || reason === 'confirmation'
  }
  const takesBare = (approved: boolean): boolean => {
    const schema = schemaFor(interrupt, approved)
    return !!schema && listOf(schema.required).every((name) => name === 'approved')
  }
  return reason !== 'input_required' && takesBare(true) && takesBare(false)
}

/** The time left. As in the client, a date that cannot be read never comes. */
export function msUntilExpiry({ expiresAt = '' }: AgUiInterrupt): number {
  const left = Date.parse(expiresAt) - Date.now()
  return Number.isNaN(left) ? Infinity : left
}

function findCall(messages: AgUiMessage[], id: string): Call | undefined {
  const turn = messages.findLastIndex(({ role }) => role === 'user')
  const calls = messages.flatMap(({ toolCalls }, index) =>
    (toolCalls ?? []).filter((call) => call.id === id).map((call) => ({ ...call.function, index })),
  )
  const lastResult = messages.findLastIndex(({ toolCallId }) => toolCallId === id)
  // A snapshot adds a call whose id recurs, but the client streams one over the first with that id.
  const call = calls.findLast(({ index }) => index > Math.max(turn, lastResult)) ?? calls[0]
  if (!call) return undefined
  const occurrence = calls.slice(0, calls.indexOf(call)).filter(({ index }) => index > turn).length
  return { toolName: call.name, args: parsed(call.arguments || '{}'), occurrence }
}

/** The request for an approval interrupt. Its tool and arguments come from the thread. */
export function requestForInterrupt(
  interrupt: AgUiInterrupt,
  messages: AgUiMessage[],
): ApprovalRequest {
  const { id, toolCallId, message, metadata, subagentRunId } = interrupt
  const call = toolCallId === undefined ? undefined : findCall(messages, toolCallId)
  const { editedArgs } = payloadFields(interrupt, true)
  const { reason } = payloadFields(interrupt, false)
  return {
    ...(call ?? { toolName: '', args: metadata }),
    approvalId: id,
    toolCallId,
    message,
    agent: subagentRunId,
    expiresInMs: msUntilExpiry(interrupt),
    accepts: { reason: !!reason, editedArgs: !!call && !!editedArgs },
  }
}

/** Equal for an interrupt that is raised again about the same call. */
export function interruptKey(
  interrupt: AgUiInterrupt,
  { toolName, args }: ApprovalRequest,
): string {
  return stableJson([interrupt.id, toolName, args])
}

/** The payload of an answer. A denial resolves its interrupt too; `cancelled` means no answer. */
export function answerPayload(interrupt: AgUiInterrupt, answer: Answer): unknown {
  const { choice, reason, editedArgs } = answer
  const approved = choice.effect === 'allow'
  if (wantsBoolean(interrupt.responseSchema)) return approved
  const hasReason = reason && payloadFields(interrupt, approved).reason
  return {
    approved,
    ...(hasReason ? { reason } : {}),
    ...(editedArgs !== undefined && { editedArgs }),
  }
}
