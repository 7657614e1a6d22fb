import type { Approval, FinalStatus, Outcome } from '../types.ts'
import { withoutUndefined } from '../values.ts'
import { isEndingConfirmed, type Progress } from './reducer.ts'
import { isOpen } from './status.ts'

/** The part of an approval that never changes. */
export type Question = Omit<Approval, 'status'>

/** What only the store knows of an approval. */
export interface Surroundings extends Pick<Approval, 'waitingFor' | 'showsRetry'> {
  /** The local rule that its answer saves by winning. */
  savedRule?: Approval['rule']
}

/** An approval as users see it. A click shows only while it is on its way, or once it has won. */
export function toApproval(question: Question, progress: Progress, around: Surroundings): Approval {
  const { status, answer, failure, stream } = progress
  if (!isOpen(status)) return endedView(question, progress, around)
  const lost = stream === 'lost' || undefined
  const view = { ...question, status, error: undefined, ...failure, lost }
  if (status === 'pending') return view
  if (status === 'sending') return { ...view, ...answer }
  return { ...view, ...answer, waitingFor: around.waitingFor, showsRetry: around.showsRetry }
}

function endedView(question: Question, progress: Progress, around: Surroundings): Approval {
  const { status, word, won } = progress
  const winner = won ? progress.answer : undefined
  // What may have run is what the lost allow carried.
  const isLost = status === 'unknown' && (progress.allowLost || progress.inFlight)
  const carrier = isLost ? progress.answer : winner
  const { choiceId, ...said }: Partial<Outcome> = word ? withoutUndefined(word) : {}
  return {
    ...question,
    ...said,
    status,
    choice: winner?.choice ?? question.choices.find(({ id }) => id === choiceId),
    by: winner?.by ?? word?.by,
    reason: word?.reason ?? winner?.reason,
    rule: word?.rule ?? winner?.rule ?? (won ? around.savedRule : undefined),
    confirmed: isEndingConfirmed(progress),
    execution: status === 'allowed' ? word?.execution : undefined,
    // `null` is an edit.
    editedArgs: word?.editedArgs === undefined ? carrier?.editedArgs : word.editedArgs,
  }
}

/** How an approval ended, as `ask` reports it. */
export function toOutcome(ended: Approval, { word }: Progress): Outcome {
  const { choiceId: _choiceId, confirmed: _confirmed, ...said }: Partial<Outcome> = word ?? {}
  const { approvalId, by, reason, rule, editedArgs, execution } = ended
  const status = ended.status as FinalStatus
  const outcome: Outcome = { ...said, approvalId, status, by, reason, rule, editedArgs, execution }
  // `unknown` says so itself.
  if (!ended.confirmed && status !== 'unknown') outcome.confirmed = false
  return outcome
}
