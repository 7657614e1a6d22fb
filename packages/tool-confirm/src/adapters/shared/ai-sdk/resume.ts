import type { UIMessage } from 'ai'
import type { Answer } from '../../../core/types.ts'
import {
  answered,
  closed,
  awaitsAnswer,
  mapParts,
  type Part,
  reopened,
  toolParts,
} from './parts.ts'

/** The history of one resume, from the request to the reply. */
export interface Resume {
  /** The history to post. */
  posted: UIMessage[]
  /** The answered calls, as they stand in a later history. */
  members: (messages: UIMessage[]) => Part[]
  /** The history once the reply has ended. An answer that it did not confirm is taken out again. */
  finish: (messages: UIMessage[]) => UIMessage[]
}

/** Writes answers into the last message of a history. */
export function planResume(history: UIMessage[], ids: unknown[], answers: Answer[]): Resume {
  const at = history.length - 1
  const isMember = (part: Part): boolean => ids.includes(part.approval?.id)
  const waits = (part: Part): boolean => isMember(part) && awaitsAnswer(part)
  const membersOf = (message?: UIMessage): Part[] => toolParts(message).filter(isMember)
  // A server that names its reply anew makes the SDK append a copy of the message.
  const copies = (messages: UIMessage[]): number => (membersOf(messages[at + 1]).length ? 1 : 0)

  const message = mapParts(history[at]!, (part) =>
    waits(part)
      ? answered(
          part,
          answers.find(({ approvalId }) => approvalId === part.approval!.id),
        )
      : closed(part),
  )
  // With an empty step after the answers, `sendAutomaticallyWhen` never sends them a second time.
  const spacer = message.parts.push({ type: 'step-start' }) - 1

  return {
    posted: [...history.slice(0, at), message],
    members: (messages) => membersOf(messages[at + copies(messages)]),
    finish(messages) {
      const index = at + copies(messages)
      if (!membersOf(messages[index]).length) return messages
      const reply = mapParts(messages[index]!, (part) => (waits(part) ? reopened(part) : part))
      if (reply.parts[spacer]?.type === 'step-start') reply.parts.splice(spacer, 1)
      return [...messages.slice(0, at), reply, ...messages.slice(index + 1)]
    },
  }
}
