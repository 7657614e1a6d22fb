import type { ModelMessage, ToolApprovalResponse, ToolContent, ToolResultPart } from 'ai'
import { type Note, readNote } from '../../core/protocol/ai-sdk-note.ts'
import type { ApprovalState } from '../types.ts'
import type { Call, Ticket } from './ticket.ts'

/** An answer in the posted history. It is only a claim until the gate has matched it to a record. */
export interface PostedAnswer {
  call: Call
  note: Note | undefined
  response: ToolApprovalResponse
}

/** What is done with each kind of answer in a history. */
export interface Judge {
  isGated: (toolName: string) => boolean
  /** An answer that this request is to act on. */
  decide: (claim: PostedAnswer) => Promise<ApprovalState>
  /** A call that the client ended by itself. Gives what the model should be told instead. */
  close: (claim: PostedAnswer) => Promise<string | undefined>
  /** A denial from earlier in the same assistant turn. */
  recall: (claim: PostedAnswer) => Promise<void>
}

const REFUSALS = new Set(['error-text', 'execution-denied'])

const savesAllow = ({ note }: PostedAnswer): boolean =>
  note?.answer === 'allow_session' || note?.answer === 'allow_always'

function findResult(content: ToolContent, { toolCallId }: Call): ToolResultPart | undefined {
  return content.find(
    (part): part is ToolResultPart => part.type === 'tool-result' && part.toolCallId === toolCallId,
  )
}

/** Rewrites a posted history to what the gate knows, with a ticket for each answer to act on. */
export async function checkHistory(
  posted: ModelMessage[],
  judge: Judge,
): Promise<{ messages: ModelMessage[]; resumed: Ticket[] }> {
  const calls = new Map<string, Call>()
  const asked = new Map<string, Omit<PostedAnswer, 'response'>>()
  const resumed: Ticket[] = []
  const turnStart = posted.findLastIndex(({ role }) => role === 'user')

  async function check(
    content: ToolContent,
    claim: PostedAnswer,
    index: number,
  ): Promise<ToolContent> {
    const { call, note, response } = claim
    const result = findResult(content, call)
    const rest = content.filter((part) => part !== result)
    const next = posted[index + 1]
    // The SDK makes up a result for a fresh Deny, which may yet lose to an Allow from another tab.
    const lacksResult = !result || (!response.approved && result.output.type === 'execution-denied')
    if (lacksResult && !next) {
      const state = await judge.decide(claim)
      resumed.push({ call, state })
      const approved = state.status === 'allowed'
      const truth = { ...response, approved, reason: approved ? undefined : state.message }
      return rest.map((part) => (part === response ? truth : part))
    }
    if (index > turnStart && !response.approved) await judge.recall(claim)
    const isGuess = result
      ? !note?.outcome && REFUSALS.has(result.output.type)
      : next?.role !== 'tool'
    const value = note && isGuess && (await judge.close(claim))
    if (!value) return content
    const { toolCallId, toolName } = call
    const output = { type: 'error-text', value } as const
    return [...rest, { ...result, type: 'tool-result', toolCallId, toolName, output }]
  }

  const messages: ModelMessage[] = []
  for (const [index, message] of posted.entries()) {
    if (message.role === 'assistant' && Array.isArray(message.content)) {
      for (const part of message.content) {
        if (part.type === 'tool-call') calls.set(part.toolCallId, part)
        if (part.type !== 'tool-approval-request') continue
        const call = calls.get(part.toolCallId)
        if (call && judge.isGated(call.toolName)) {
          asked.set(part.approvalId, { call, note: readNote(part.signature) })
        }
      }
    }
    if (message.role !== 'tool') {
      messages.push(message)
      continue
    }
    let { content } = message
    const claims = content.flatMap((response): PostedAnswer | [] => {
      if (response.type !== 'tool-approval-response') return []
      const request = asked.get(response.approvalId)
      return request ? { ...request, response } : []
    })
    // A new rule answers the matching calls that still wait, so their own answers must come first.
    claims.sort((one, other) => Number(savesAllow(one)) - Number(savesAllow(other)))
    for (const claim of claims) content = await check(content, claim, index)
    messages.push({ ...message, content })
  }
  return { messages, resumed }
}
