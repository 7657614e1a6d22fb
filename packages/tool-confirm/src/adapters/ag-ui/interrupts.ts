import type { Answer, ApprovalRequest } from '../../core/types.ts'
import { isRecord, isText, parsed, withoutUndefined } from '../../core/values.ts'
import { type Fields, fieldsBut, listOf, recordOf } from '../shared/fields.ts'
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

/** Whether an interrupt is LangGraph's, whose graph gets the payload as the value of `interrupt()`. */
export function isGraphs({ metadata }: AgUiInterrupt): boolean {
  return 'langgraph' in recordOf(metadata)
}

/** The payload that says no. A graph that names no schema may ask `if (interrupt(…))`. */
export function denialOf(interrupt: AgUiInterrupt): unknown {
  const { responseSchema } = interrupt
  const isBare = responseSchema ? wantsBoolean(responseSchema) : isGraphs(interrupt)
  return isBare ? false : { approved: false }
}

/** Whether yes or no answers an interrupt in full. */
export function isApproval(interrupt: AgUiInterrupt): boolean {
  const { reason, responseSchema } = interrupt
  if (!responseSchema || wantsBoolean(responseSchema)) {
    return /^(tool_call|confirmation|(\w+:)?tool_approval)$/.test(reason)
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

/** The metadata that only names the call, or that routes its answer. */
const PLUMBING = /^(toolName|input|args|kind|type|runId|(resume|input)Schema|tanstack(:.*)?)$/

/** What LangGraph's bridge copies from a graph's own value into the interrupt. */
const COPIED = /^(reason|message|tool_?call_?id|response_?schema|expires_?at)$/i

/** What a card shows of an interrupt. Its call is in its metadata, or else in the thread. */
export function describeInterrupt(
  interrupt: AgUiInterrupt,
  messages: AgUiMessage[],
): ApprovalRequest {
  const { id, toolCallId, message, subagentRunId } = interrupt
  const { mastra, langgraph, ...own } = recordOf(interrupt.metadata)
  const { raw } = recordOf(langgraph)
  const metadata: Fields = { ...own, ...recordOf(mastra) }
  const { toolName, args = metadata.input } = metadata
  const inThread = toolCallId === undefined ? undefined : findCall(messages, toolCallId)
  // Mastra streams no call that waits, so one with its id in the thread is an earlier one.
  const isNamed = isText(toolName) && args !== undefined
  const call = isNamed ? { ...inThread, toolName, args } : inThread
  const value = isRecord(raw)
    ? fieldsBut(raw, COPIED)
    : { value: raw === message ? undefined : raw }
  const said = { ...metadata, ...value }
  return {
    ...(call
      ? { ...call, facts: fieldsBut(said, PLUMBING) }
      : { toolName: '', args: fieldsBut(said) }),
    declaration: fieldsBut({ inputSchema: metadata.inputSchema }),
    approvalId: id,
    toolCallId,
    message,
    agent: subagentRunId,
    expiresInMs: msUntilExpiry(interrupt),
  }
}

/** The payload of an answer. A denial resolves its interrupt too; with no answer there is none. */
export function answerPayload(interrupt: AgUiInterrupt, answer: Answer | undefined): unknown {
  if (!answer) return undefined
  const approved = answer.choice.effect === 'allow'
  const reason = payloadFields(interrupt, approved).reason ? answer.reason : undefined
  if (!approved && !reason) return denialOf(interrupt)
  if (wantsBoolean(interrupt.responseSchema)) return approved
  return withoutUndefined({ approved, reason, editedArgs: answer.editedArgs })
}
