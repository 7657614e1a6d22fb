import type { UIMessage } from 'ai'
import { mapParts, reconcile, toolParts } from '../../../protocol/ai-sdk-history.ts'
import { EDITED, type Note, writeNote } from '../../../protocol/ai-sdk-note.ts'
import {
  awaitsAnswer,
  closed,
  marked,
  MAY_HAVE_RUN,
  mayHaveRun,
  noteOn,
  type Part,
} from '../../../protocol/ai-sdk-part.ts'
import type { Answer } from '../../../core/types.ts'

/** The history of one resume, from the request to the reply. */
export interface Resume {
  /** The history to post. */
  posted: UIMessage[]
  /** The answered calls, as they stand in a later history. */
  members: (messages: UIMessage[]) => Part[]
  /**
   * The history once the reply has ended. An answer that it did not confirm is taken out again, and
   * leaves no trace if it was certainly refused.
   */
  finish: (messages: UIMessage[], wasRefused?: boolean) => UIMessage[]
}

/** What a resume says about one call: this page's answer, or how the call has ended without one. */
export type Reply = Answer | { allowedElsewhere: boolean }

/** A note without what the page adds to it for one request. */
function unanswered({
  answer: _answer,
  edit: _edit,
  keepWaiting: _ids,
  refusal: _refusal,
  ...note
}: Note): Note {
  return note
}

/** The part without any answer that it holds. It remembers that an allow may have arrived. */
function reopened(part: Part): Part {
  const { approved: _approved, reason: _reason, ...approval } = part.approval!
  const note = noteOn(part)
  const signature = note?.choices && { signature: writeNote(unanswered(note)) }
  const asking = { ...part, state: 'approval-requested', approval: { ...approval, ...signature } }
  return mayHaveRun(part) ? marked(asking, { unsure: true }) : asking
}

function answerFields(answer: Answer | undefined): Note {
  if (!answer) return { answer: null }
  const { choice, editedArgs: args, keepWaiting } = answer
  if (args === undefined) return { answer: choice.id, keepWaiting }
  return { answer: EDITED, edit: { choiceId: choice.id, args }, keepWaiting }
}

/** The part as a resume posts it. */
function answered(part: Part, reply: Reply): Part {
  const note = noteOn(part)
  const isGated = note?.choices !== undefined
  const answer = 'choice' in reply ? reply : undefined
  const approved = 'choice' in reply ? reply.choice.effect === 'allow' : reply.allowedElsewhere
  const warns = !isGated && !approved && mayHaveRun(part)
  const reason = warns
    ? `${MAY_HAVE_RUN} Do not run it again. ${answer?.reason ?? ''}`.trim()
    : answer?.reason
  const signature = isGated && {
    signature: writeNote({ ...unanswered(note), ...answerFields(answer), pageVersion: 2 }),
  }
  const approval = { ...part.approval!, approved, reason, ...signature }
  return { ...reopened(part), state: 'approval-responded', approval }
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
  const message = mapParts(history[at]!, (part) =>
    waits(part) ? answered(part, replies.get(part.approval?.id)!) : closed(part),
  )
  // With an empty step after the answers, `sendAutomaticallyWhen` never sends them a second time.
  const isSpaced = !membersIn(message).some((part) => noteOn(part)?.restates === 'last-step')
  const parts = isSpaced ? [...message.parts, { type: 'step-start' } as const] : message.parts
  const spacer = message.parts.length

  return {
    posted: [...history.slice(0, at), { ...message, parts }],
    members: (messages) => membersIn(reconcile(messages.slice(replyIndex(messages)))[0]),
    finish(messages, wasRefused) {
      const index = replyIndex(messages)
      if (membersIn(messages[index]).length === 0) return messages
      const [told, ...later] = reconcile(messages.slice(index))
      const reply = mapParts(told!, (part) =>
        waits(part) ? reopened(wasRefused ? before.get(part.approval?.id)! : part) : part,
      )
      const hasSpacer = isSpaced && reply.parts[spacer]?.type === 'step-start'
      const kept = hasSpacer ? reply.parts.toSpliced(spacer, 1) : reply.parts
      return [...messages.slice(0, at), { ...reply, parts: kept }, ...later]
    },
  }
}
