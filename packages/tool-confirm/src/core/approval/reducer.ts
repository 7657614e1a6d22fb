import type { ApprovalStatus, Outcome } from '../types.ts'
import type { ApprovalEvent, Chosen } from './events.ts'
import type { Failure } from './refusal.ts'
import { isAnswerable, isOpen, isVerdict, statusAskedBy } from './status.ts'
import { isConfirmed, lasting, mergeWords } from './word.ts'

/** Everything that is known of one approval. A click is kept apart from the server's word. */
export interface Progress {
  status: ApprovalStatus
  /** Nobody but this page can answer it. */
  exclusive: boolean
  /** The last answer chosen here. It outlives a failed send, for a retry. */
  answer?: Chosen
  /** That answer is on its way, even if the wait has ended since. */
  inFlight?: boolean
  /** That answer is the one that decided the call. */
  won?: boolean
  /** Some answer has left this page, whatever became of it. */
  everSent?: boolean
  /** An allow left, and nothing says whether it arrived. */
  allowLost?: boolean
  /** What the server has said, or what an adapter guesses in its place. */
  word?: Outcome
  /** How the wait ended on this page, for as long as that is all there is to go by. */
  endedHere?: 'cancelled' | 'expired'
  failure?: Failure
  /** The stream broke while it waited. Even once that is `back`, the server's word may be missing. */
  stream?: 'lost' | 'back'
}

/** Whether an allow may have reached the server unseen, from this page or from another. */
function mayBeAllowed({ answer, inFlight, allowLost, stream, exclusive }: Progress): boolean {
  if (allowLost || (inFlight && answer?.choice.effect === 'allow')) return true
  return stream !== undefined && !exclusive
}

/** Whether an ending rests on evidence. An answer that `send` took counts as the server's word. */
export function isEndingConfirmed({ status, word, endedHere, exclusive }: Progress): boolean {
  if (status === 'unknown') return false
  if (word) return isConfirmed(word)
  return endedHere ? exclusive : true
}

function endHere(progress: Progress, endedHere: 'cancelled' | 'expired'): Progress {
  return { ...progress, endedHere, status: mayBeAllowed(progress) ? 'unknown' : endedHere }
}

function takeWord(progress: Progress, word: Outcome): Progress {
  const won = progress.won && progress.status === word.status
  return { ...progress, status: word.status, word, won, endedHere: undefined }
}

/** A guess never replaces the server's word, and never rules out an allow that may have arrived. */
function afterGuess(progress: Progress, guess: Outcome): Progress {
  const { status, word } = progress
  if (isConfirmed(word)) return progress
  if (guess.status === 'unknown') return takeWord(progress, guess)
  if (!isOpen(status) && isEndingConfirmed(progress)) return progress
  const isInDoubt = status === 'unknown' || status === 'allowed' || mayBeAllowed(progress)
  return takeWord(progress, isInDoubt ? { ...guess, status: 'unknown' } : guess)
}

function afterWord(progress: Progress, outcome: Outcome): Progress {
  const { word } = progress
  if (!isConfirmed(outcome)) return afterGuess(progress, outcome)
  if (!word || !isConfirmed(word)) return takeWord(progress, outcome)
  if (word.status === outcome.status) return { ...progress, word: mergeWords(word, outcome) }
  return isVerdict(word.status) ? progress : takeWord(progress, outcome)
}

function afterReply(before: Progress, { choice }: Chosen, outcome?: Outcome): Progress {
  const asked = statusAskedBy(choice)
  const serverHasSpoken = isConfirmed(before.word)
  let next: Progress = { ...before, inFlight: false }
  if (!outcome) {
    if (!serverHasSpoken) next = { ...next, status: asked, word: undefined, endedHere: undefined }
  } else if (!serverHasSpoken || isVerdict(outcome.status)) {
    // A late "no longer pending" adds nothing to an ending that the server has already named.
    next = afterWord(next, outcome)
  }
  // Another tab may have given the same choice first, with an edit or a reason of its own.
  if (outcome?.choiceId === null) return { ...next, won: false }
  const { by = 'user', choiceId = choice.id } = next.word ?? {}
  return { ...next, won: next.status === asked && by === 'user' && choiceId === choice.id }
}

function afterFailedSend(before: Progress, failure: Failure, inBatch: boolean): Progress {
  const wasAllow = before.answer?.choice.effect === 'allow'
  const allowLost = before.allowLost || (wasAllow && !failure.refused)
  const next: Progress = { ...before, inFlight: false, allowLost }
  if (next.status === 'sending') return { ...next, status: inBatch ? 'staged' : 'pending', failure }
  // The wait ended while the answer was on its way, and a refusal lifts the doubt that this raised.
  return next.endedHere ? endHere(next, next.endedHere) : next
}

/** With the stream gone, nothing would ever say that the tool has stopped running. */
function withoutRunning(progress: Progress): Progress {
  const { word } = progress
  return word?.execution === 'running' ? { ...progress, word: lasting(word) } : progress
}

/** The state machine. An event that does not apply gives the same object back. */
export function reduce(progress: Progress, event: ApprovalEvent): Progress {
  const { status, answer, failure } = progress
  switch (event.type) {
    case 'chosen':
      if (!isAnswerable(status)) return progress
      return { ...progress, status: 'staged', answer: event.answer, failure: undefined }
    case 'choice-rejected':
      return isAnswerable(status) ? { ...progress, failure: event.failure } : progress
    case 'undone':
      if (status !== 'staged') return progress
      return { ...progress, status: 'pending', answer: undefined, failure: undefined }
    case 'moved-on':
      if (status !== 'pending' || !failure?.refused) return progress
      return { ...progress, answer: undefined, failure: undefined }
    case 'sent':
      if (status !== 'staged') return progress
      return { ...progress, status: 'sending', failure: undefined, inFlight: true, everSent: true }
    case 'send-failed':
      return afterFailedSend(progress, event.failure, event.inBatch)
    case 'replied':
      return answer ? afterReply(progress, answer, event.outcome) : progress
    case 'settled':
      return afterWord(progress, event.outcome)
    case 'stream-lost':
      return isOpen(status) ? { ...progress, stream: 'lost' } : withoutRunning(progress)
    case 'stream-back':
      return isOpen(status) && progress.stream === 'lost'
        ? { ...progress, stream: 'back' }
        : progress
    case 'ended-here':
      return isOpen(status) ? endHere(progress, event.status) : withoutRunning(progress)
  }
}
