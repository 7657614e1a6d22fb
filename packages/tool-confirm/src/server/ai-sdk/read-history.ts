import type * as ai from 'ai'
import { recordIn, tagIn, wordsIn } from '../../protocol/call-record/codec.ts'
import type { CallRecord, Word } from '../../protocol/call-record/types.ts'

/** A call in a posted history. It is only a claim until the gate has matched it to a record. */
export interface PostedCall {
  part: ai.ToolCallPart
  /** The index of its message. */
  at: number
  approvalId?: string
  record?: CallRecord
  request?: ai.ToolApprovalRequest
  response?: ai.ToolApprovalResponse
  result?: ai.ToolResultPart
  /** The same approval comes again later, as when a server names a resumed message anew. */
  isCopy?: boolean
  /** What the gate knows better. `settleHistory` fills it in, and `writeHistory` applies it. */
  truth: {
    editedArgs?: unknown
    /** The result that the model gets. A text is an error. */
    output?: string | ai.ToolResultPart['output']
    /** The answer for the SDK to act on, or `null` while the call waits. */
    answer?: { approved: boolean; reason?: string } | null
  }
}

/** A posted call that has an approval at the gate. */
export type GateCall = PostedCall & { approvalId: string }

/** A posted history, taken apart. */
export interface History {
  messages: ai.ModelMessage[]
  calls: PostedCall[]
  /** What earlier replies have said about calls before them. */
  learned: Map<string, Word>
  /** The index of the last assistant message, and that of the user's message before it. */
  lastStep: number
  turnStart: number
  /** How many of the messages are the user's. */
  turns: number
  /** What follows the last step and its tool messages: a new turn, or context from the route. */
  trailing: ai.ModelMessage[]
}

/** Whether a call has an answer and no result. The SDK makes up a result for a fresh Deny. */
export function isAnswered({ response, result }: PostedCall): boolean {
  if (!response) return false
  return !result || (!response.approved && result.output.type === 'execution-denied')
}

/** Whether a call lacks a result that came from the gate or the tool. */
export function isUnsettled(call: PostedCall): boolean {
  const { part, record, result } = call
  if (!result || record?.provisional || isAnswered(call)) return true
  const isRefusal = result.output.type === 'error-text' || result.output.type === 'execution-denied'
  return isRefusal && !record?.outcome && !!(record ?? tagIn(part.providerOptions)?.approvalId)
}

/** Joins each call with its approval, its answer and its result. */
export function readHistory(messages: ai.ModelMessage[]): History {
  const calls: PostedCall[] = []
  const byCallId = new Map<string, PostedCall>()
  const byApprovalId = new Map<string, PostedCall>()
  const learned = new Map<string, Word>()

  function identify(call: PostedCall, approvalId: string | undefined, signature?: string): void {
    if (typeof approvalId !== 'string') return
    const earlier = byApprovalId.get(approvalId)
    if (earlier && earlier !== call) earlier.isCopy = true
    byApprovalId.set(approvalId, call)
    call.approvalId = approvalId
    call.record = recordIn(approvalId, signature, tagIn(call.part.providerOptions))
  }

  for (const [at, { content }] of messages.entries()) {
    for (const part of Array.isArray(content) ? content : []) {
      const tag = 'providerOptions' in part ? tagIn(part.providerOptions) : undefined
      for (const word of wordsIn(tag)) learned.set(word.approvalId, word)
      if (part.type === 'tool-call') {
        const call = { part, at, truth: {} }
        calls.push(call)
        byCallId.set(part.toolCallId, call)
        identify(call, tag?.approvalId)
      } else if (part.type === 'tool-approval-request') {
        const call = byCallId.get(part.toolCallId)
        if (!call) continue
        call.request = part
        identify(call, part.approvalId, part.signature)
      } else if (part.type === 'tool-approval-response') {
        const call = byApprovalId.get(part.approvalId)
        if (call) call.response ??= part
      } else if (part.type === 'tool-result') {
        const call = byCallId.get(part.toolCallId)
        if (call) call.result = part
      }
    }
  }
  const roles = messages.map(({ role }) => role)
  const lastStep = roles.lastIndexOf('assistant')
  const turnStart = roles.slice(0, lastStep).lastIndexOf('user')
  const turns = roles.filter((role) => role === 'user').length
  const trailing = messages.slice(lastStep + 1).filter(({ role }) => role !== 'tool')
  return { messages, calls, learned, lastStep, turnStart, turns, trailing }
}
