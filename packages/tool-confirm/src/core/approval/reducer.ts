import type { ApprovalStatus, Outcome } from '../types.ts'
import type { ApprovalEvent, Chosen } from './events.ts'
import { isAnswerable, isOpen, isVerdict, statusAskedBy } from './status.ts'

/** Everything that is known of one approval. A click is kept apart from the server's word. */
export interface Progress {
  status: ApprovalStatus
  /** The last answer chosen here. It outlives a failed send, for a retry. */
  answer?: Chosen
  /** That answer is the one that decided the call. */
  won?: boolean
  /** What the server has said. */
  word?: Outcome
  /** An allow has been sent, whatever became of it. */
  allowSent?: boolean
  error?: string
  lost?: boolean
}

/** Where every approval starts. */
export const UNANSWERED: Progress = { status: 'pending' }

/** Two reports of one ending. The first stands, and the second fills its gaps. */
function mergeWords(first: Outcome, second: Outcome): Outcome {
  const known = Object.entries(first).filter(([, value]) => value != null)
  return { ...second, ...Object.fromEntries(known) }
}

function afterWord(progress: Progress, outcome: Outcome): Progress {
  const { status, word, won } = progress
  if (word?.status === outcome.status) return { ...progress, word: mergeWords(word, outcome) }
  if (word && (isVerdict(word.status) || outcome.status === 'unknown')) return progress
  return {
    ...progress,
    status: outcome.status,
    word: outcome,
    won: won && status === outcome.status,
  }
}

function afterReply(progress: Progress, { choice }: Chosen, outcome?: Outcome): Progress {
  const asked = statusAskedBy(choice)
  const serverHasSpoken = progress.word !== undefined && progress.status !== 'unknown'
  let next = progress
  if (!outcome) {
    if (!serverHasSpoken) next = { ...progress, status: asked, word: undefined }
  } else if (!serverHasSpoken || isVerdict(outcome.status)) {
    // A late "no longer pending" adds nothing to an ending that the server has already named.
    next = afterWord(progress, outcome)
  }
  const { by = 'user', choiceId = choice.id } = next.word ?? {}
  return { ...next, won: next.status === asked && by === 'user' && choiceId === choice.id }
}

/** The state machine. An event that does not apply gives the same object back. */
export function reduce(progress: Progress, event: ApprovalEvent): Progress {
  const { status, answer, allowSent } = progress
  switch (event.type) {
    case 'chosen':
      if (!isAnswerable(status)) return progress
      return { ...progress, status: 'staged', answer: event.answer, error: undefined }
    case 'choice-rejected':
      return isAnswerable(status) ? { ...progress, error: event.error } : progress
    case 'undone':
      if (status !== 'staged') return progress
      return { ...progress, status: 'pending', answer: undefined, error: undefined }
    case 'sent':
      if (status !== 'staged') return progress
      return {
        ...progress,
        status: 'sending',
        error: undefined,
        allowSent: allowSent || answer?.choice.effect === 'allow',
      }
    case 'send-failed':
      if (status !== 'sending') return progress
      return { ...progress, status: event.inBatch ? 'staged' : 'pending', error: event.error }
    case 'replied':
      return answer ? afterReply(progress, answer, event.outcome) : progress
    case 'settled':
      return afterWord(progress, event.outcome)
    case 'stream-lost':
      return isOpen(status) ? { ...progress, lost: true } : progress
    case 'ended-here':
      return isOpen(status)
        ? { ...progress, status: allowSent ? 'unknown' : event.status }
        : progress
  }
}
