import type { UIMessage } from 'ai'
import type { Answer } from '../../core/types.ts'
import { recordOn, withRecord } from '../../protocol/call-record/codec.ts'
import { mapParts, reconcile, toolParts } from '../../protocol/call-record/history.ts'
import { isInLine } from '../../protocol/call-record/mastra.ts'
import { awaitsAnswer, closed, MAY_HAVE_RUN, mayHaveRun } from '../../protocol/call-record/part.ts'
import type { CallRecord, Part } from '../../protocol/call-record/types.ts'

/** The history of one resume, from the request to the reply. */
export interface Resume {
  /** The history to post. */
  messages: UIMessage[]
  /** The answered calls, as they stand in a later history. */
  members: (messages: UIMessage[]) => Part[]
  /**
   * The history once the reply has ended. An answer that it did not confirm is open again, and
   * leaves no trace if it was certainly refused.
   */
  finish: (messages: UIMessage[], wasRefused: boolean) => UIMessage[]
}

/** What a resume says about one call: this page's answer, or how the call has ended without one. */
export type Reply = Answer | { allowedElsewhere: boolean }

const STEP = { type: 'step-start' } as const

/** A part's record without what lasts for one request. It remembers that an allow may have arrived. */
function standing(part: Part): CallRecord {
  const { answer: _answer, refusal: _refusal, ...record } = recordOn(part)
  return { ...record, unsure: mayHaveRun(part) || undefined }
}

function reopened(part: Part): Part {
  const { approved: _approved, reason: _reason, ...approval } = part.approval!
  return withRecord({ ...part, state: 'approval-requested', approval }, standing(part))
}

/** The part as a resume posts it. */
function answered(part: Part, reply: Reply): Part {
  const record = standing(part)
  const respond = (
    approved: boolean,
    reason: string | undefined,
    answer: CallRecord['answer'],
  ): Part =>
    withRecord(
      { ...part, state: 'approval-responded', approval: { ...part.approval!, approved, reason } },
      { ...record, answer },
    )
  if (!('choice' in reply)) return respond(reply.allowedElsewhere, undefined, null)
  const { approvalId: _id, choice, reason, ...details } = reply
  const approved = choice.effect === 'allow'
  const warns = record.unsure && !record.offer && !approved
  const said = warns ? `${MAY_HAVE_RUN} Do not run it again. ${reason ?? ''}`.trim() : reason
  return respond(approved, said, { ...details, choiceId: choice.id })
}

/** Writes replies into the last message of a history. They are keyed by approval id. */
export function planResume(history: UIMessage[], replies: ReadonlyMap<unknown, Reply>): Resume {
  const at = history.length - 1
  const isMember = (part: Part): boolean => replies.has(part.approval?.id)
  const waits = (part: Part): boolean => isMember(part) && awaitsAnswer(part)
  const membersIn = (message?: UIMessage): Part[] => toolParts(message).filter(isMember)
  // A server that names its reply anew makes the SDK append a copy of the message.
  const replyIndex = (messages: UIMessage[]): number =>
    membersIn(messages[at + 1]).length > 0 ? at + 1 : at

  const before = new Map(membersIn(history[at]).map((part) => [part.approval?.id, part]))
  const message = mapParts(history[at]!, (part) => {
    if (waits(part)) return answered(part, replies.get(part.approval?.id)!)
    if (isInLine(history[at]!, part)) return part
    // A step's calls for a second person are answered apart from its others.
    return recordOn(part).offer && awaitsAnswer(part) ? part : closed(part)
  })
  const spacer = message.parts.findLastIndex(({ type }) => type !== STEP.type) + 1
  // With an empty step after the answers, `sendAutomaticallyWhen` never sends them a second time.
  const isSpaced = !membersIn(message).some((part) => recordOn(part).restates === 'last-step')
  const parts = [...message.parts.slice(0, spacer), ...(isSpaced ? [STEP] : [])]

  return {
    messages: [...history.slice(0, at), { ...message, parts }],
    members: (messages) => membersIn(reconcile(messages.slice(replyIndex(messages)))[0]),
    finish(messages, wasRefused) {
      const index = replyIndex(messages)
      if (membersIn(messages[index]).length === 0) return messages
      const [told, ...later] = reconcile(messages.slice(index))
      const reply = mapParts(told!, (part) =>
        waits(part) ? reopened(wasRefused ? before.get(part.approval?.id)! : part) : part,
      )
      const needsSpacer = membersIn(reply).some((part) => waits(part) && part.approval?.approved)
      const dropsSpacer = isSpaced && !needsSpacer && reply.parts[spacer]?.type === STEP.type
      const kept = dropsSpacer ? reply.parts.toSpliced(spacer, 1) : reply.parts
      return [...messages.slice(0, at), { ...reply, parts: kept }, ...later]
    },
  }
}
