import type { UIMessage } from 'ai'
import { claimOf } from '../../core/approval/claim.ts'
import { isText } from '../../core/values.ts'
import { recordOn, withRecord } from '../../protocol/call-record/codec.ts'
import { mapParts, reconcile, toolParts } from '../../protocol/call-record/history.ts'
import {
  awaitsAnswer,
  hasResult,
  isUnfinished,
  outcomeInPart,
} from '../../protocol/call-record/part.ts'
import type { Part } from '../../protocol/call-record/types.ts'
import type { ApprovalState, Gate } from '../types.ts'
import { endingOf } from './record.ts'
import { closeAll, FOLLOW_UP } from './stored-history.ts'
import { isUnderWay, isUnused } from './turn.ts'

/** Whether there is a tool to run, or an ending that the history lacks. */
function isNews(part: Part, state: ApprovalState): boolean {
  // The person's own answers come with their page's request, which tells the model.
  if (!state.approvers) return isUnused(state) && state.by === 'user' && awaitsAnswer(part)
  if (state.status === 'pending' || isUnderWay(state)) return isUnused(state)
  const told = isUnfinished(part) ? undefined : outcomeInPart(part)
  return !told || claimOf(told) !== claimOf(endingOf(state))
}

/** The part as a page posts it when its wait has ended elsewhere. */
function answered(part: Part, { status }: ApprovalState): Part {
  const approval = { ...part.approval!, approved: status === 'allowed' }
  const responded = { ...part, state: 'approval-responded', approval }
  return withRecord(responded, { ...recordOn(part), answer: null })
}

/**
 * Brings a stored history up to date with the answers that were given outside its chat, for a job
 * to finish the turn. Give the result to `withGate`, which runs what was allowed, and save only the
 * reply, with `addReply`. If there is nothing to do, it resolves with the very array that it got.
 */
export async function addAnswers<Message extends UIMessage>(
  gate: Gate,
  { user, session }: { user: string; session: string },
  messages: Message[],
): Promise<Message[]> {
  if (!isText(user) || !isText(session) || !Array.isArray(messages)) {
    throw new TypeError(
      "addAnswers needs the gate, { user, session } as text, and the chat's messages.",
    )
  }
  const stored = reconcile(messages)
  const last = stored.at(-1)
  if (!last) return messages
  const earlier = closeAll(stored.slice(0, -1))
  const news = new Map<Part, ApprovalState>()
  for (const part of [...earlier, last].flatMap(toolParts)) {
    if (!part.approval || !recordOn(part).offer || hasResult(part)) continue
    const state = await gate.getApproval({ user, session, approvalId: part.approval.id })
    if (state && isNews(part, state)) news.set(part, state)
  }
  const [first] = news.values()
  if (!first) return messages

  if (toolParts(last).some(isUnfinished)) {
    const resumed = mapParts(last, (part) => {
      const state = news.get(part)
      return state && isUnfinished(part) ? answered(part, state) : part
    })
    return [...earlier, resumed]
  }
  // Two jobs at once write one message, since they give it one id.
  const reply = { id: FOLLOW_UP + first.approvalId, role: 'assistant' }
  if (stored.some(({ id }) => id === reply.id)) reply.id += `-${stored.length}`
  return [...earlier, last, { ...reply, parts: [{ type: 'text', text: '' }] } as Message]
}
