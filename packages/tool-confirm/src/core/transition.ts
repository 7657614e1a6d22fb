import type { Answer, Approval, ApprovalStatus, Outcome } from './types.ts'

/** An answer, and who gave it. */
export type Chosen = Omit<Answer, 'approvalId'> & Pick<Approval, 'by' | 'rule'>

/** Everything that is known about one approval's progress. */
export interface State {
  status: ApprovalStatus
  /** The last answer chosen here. It outlives a failed send, for a retry. */
  answer?: Chosen
  /** That answer is the one that decided the call. */
  won?: boolean
  /** What the server has said. */
  word?: Outcome
  /** An allow was sent and its reply was lost. */
  mayHaveRun?: boolean
  error?: string
  lost?: boolean
}

/** What can happen to an approval. `reply` is the result of `send`; `expired` is a local deadline. */
export type Event =
  | { type: 'choose'; answer: Chosen }
  | { type: 'undo' | 'send' | 'lost' | 'expired' | 'cancelled' }
  | { type: 'refuse'; error: string }
  | { type: 'fail'; status: 'pending' | 'staged'; error: string }
  | { type: 'reply'; outcome?: Outcome }
  | { type: 'settle'; outcome: Outcome }

/** The ways in which an approval can end. */
export const FINAL_STATUSES: string[] = ['allowed', 'denied', 'expired', 'cancelled', 'unknown']

/** Whether an approval has yet to end. */
export function isOpen(
  status: ApprovalStatus | undefined,
): status is 'pending' | 'staged' | 'sending' {
  return status === 'pending' || status === 'staged' || status === 'sending'
}

const isVerdict = (status: ApprovalStatus): boolean => status === 'allowed' || status === 'denied'

function settle(state: State, outcome: Outcome): State {
  const { word } = state
  if (word?.status === outcome.status) {
    const known = Object.entries(word).filter(([, value]) => value != null)
    return { ...state, word: { ...outcome, ...Object.fromEntries(known) } }
  }
  if (word && (isVerdict(word.status) || outcome.status === 'unknown')) return state
  const won = state.won && state.status === outcome.status
  return { ...state, status: outcome.status, word: outcome, won }
}

function reply(state: State, outcome: Outcome | undefined): State {
  const { choice } = state.answer!
  const asked = choice.effect === 'allow' ? 'allowed' : 'denied'
  const heard = state.word && state.status !== 'unknown'
  let next = state
  // A late "no longer pending" adds nothing to an ending that the server has already named.
  if (outcome && (!heard || isVerdict(outcome.status))) next = settle(state, outcome)
  else if (!heard) next = { ...state, status: asked, word: undefined }
  const { by = 'user', choiceId = choice.id } = next.word ?? {}
  return { ...next, won: next.status === asked && by === 'user' && choiceId === choice.id }
}

/** The state machine. An event that does not apply returns the same state. */
export function transition(state: State, event: Event): State {
  const { status, answer } = state
  const answerable = status === 'pending' || status === 'staged'
  const mayHaveRun = state.mayHaveRun || (status === 'sending' && answer?.choice.effect === 'allow')
  switch (event.type) {
    case 'choose':
      return answerable
        ? { ...state, status: 'staged', answer: event.answer, error: undefined }
        : state
    case 'refuse':
      return answerable ? { ...state, error: event.error } : state
    case 'undo':
      return status === 'staged'
        ? { ...state, status: 'pending', answer: undefined, error: undefined }
        : state
    case 'send':
      return status === 'staged' ? { ...state, status: 'sending', error: undefined } : state
    case 'fail':
      return status === 'sending'
        ? { ...state, status: event.status, error: event.error, mayHaveRun }
        : state
    case 'lost':
      return isOpen(status) ? { ...state, lost: true } : state
    case 'expired':
    case 'cancelled':
      return isOpen(status) ? { ...state, status: mayHaveRun ? 'unknown' : event.type } : state
    case 'reply':
      return reply(state, event.outcome)
    case 'settle':
      return settle(state, event.outcome)
  }
}
