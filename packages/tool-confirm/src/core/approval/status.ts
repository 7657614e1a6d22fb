import type { Answer, Approval, ApprovalStatus, Outcome } from '../types.ts'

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
  /** An allow has been sent, whatever became of it. */
  mayHaveRun?: boolean
  error?: string
  lost?: boolean
}

/** A step of the state machine: the fields that it changes, or `false` where it does not apply. */
export type Step = (state: State) => Partial<State> | false

/** The ways in which an approval can end. */
export const FINAL_STATUSES: string[] = ['allowed', 'denied', 'expired', 'cancelled', 'unknown']

/** Whether an approval can take an answer. */
export const isAnswerable = (status?: ApprovalStatus): status is 'pending' | 'staged' =>
  status === 'pending' || status === 'staged'

/** Whether an approval has yet to end. */
export const isOpen = (status?: ApprovalStatus): status is 'pending' | 'staged' | 'sending' =>
  isAnswerable(status) || status === 'sending'

/** Whether an approval ended by someone's decision. */
export const isVerdict = (status: ApprovalStatus): boolean =>
  status === 'allowed' || status === 'denied'

/** A person or a rule answers. */
export const stage =
  (answer: Chosen): Step =>
  ({ status }) =>
    isAnswerable(status) && { status: 'staged', error: undefined, answer }

/** An answer is not one that the request takes. */
export const refuse =
  (error: string): Step =>
  ({ status }) =>
    isAnswerable(status) && { error }

/** A staged answer is taken back. */
export const undo: Step = ({ status }) =>
  status === 'staged' && { status: 'pending', error: undefined, answer: undefined }

/** A staged answer leaves. */
export const send: Step = ({ status, answer, mayHaveRun }) =>
  status === 'staged' && {
    status: 'sending',
    error: undefined,
    mayHaveRun: mayHaveRun || answer!.choice.effect === 'allow',
  }

/** The send rejects. */
export const fail =
  (backTo: 'pending' | 'staged', error: string): Step =>
  ({ status }) =>
    status === 'sending' && { status: backTo, error }

/** The stream breaks. */
export const lose: Step = ({ status }) => isOpen(status) && { lost: true }

/** The wait ends here, with no word from the server. */
export const end =
  (how: 'expired' | 'cancelled'): Step =>
  ({ status, mayHaveRun }) =>
    isOpen(status) && { status: mayHaveRun ? 'unknown' : how }

/** The server gives its word. */
export const settle =
  (outcome: Outcome): Step =>
  ({ status, word, won }) => {
    if (word?.status === outcome.status) {
      const known = Object.entries(word).filter(([, value]) => value != null)
      return { word: { ...outcome, ...Object.fromEntries(known) } }
    }
    if (word && (isVerdict(word.status) || outcome.status === 'unknown')) return false
    return { status: outcome.status, word: outcome, won: won && status === outcome.status }
  }

/** The send resolves. Without an outcome, the answer is taken as given. */
export const reply =
  (outcome: Outcome | undefined): Step =>
  (state) => {
    const { choice } = state.answer!
    const asked = choice.effect === 'allow' ? 'allowed' : 'denied'
    const heard = state.word && state.status !== 'unknown'
    // A late "no longer pending" adds nothing to an ending that the server has already named.
    const change: ReturnType<Step> = outcome
      ? (!heard || isVerdict(outcome.status)) && settle(outcome)(state)
      : !heard && { status: asked, word: undefined }
    const { status, word } = { ...state, ...change }
    const { by = 'user', choiceId = choice.id } = word ?? {}
    return { ...change, won: status === asked && by === 'user' && choiceId === choice.id }
  }
