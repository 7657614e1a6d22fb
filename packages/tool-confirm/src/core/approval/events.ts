import type { Answer, Approval, Outcome } from '../types.ts'
import type { Failure } from './refusal.ts'

/** An answer, and who gave it. */
export type Chosen = Omit<Answer, 'approvalId' | 'keepWaiting'> & Pick<Approval, 'by' | 'rule'>

/** Everything that can happen to an approval. */
export type ApprovalEvent =
  /** A person or a rule answers. */
  | { type: 'chosen'; answer: Chosen }
  /** An answer is not one that the request takes. */
  | { type: 'choice-rejected'; failure: Failure }
  /** A staged answer is taken back. */
  | { type: 'undone' }
  /** The person changes their draft, so the refusal of their last answer is out of date. */
  | { type: 'moved-on' }
  /** A staged answer leaves. */
  | { type: 'sent' }
  /** `send` rejects. The answers of a batch stay staged, so that one Retry sends them all. */
  | { type: 'send-failed'; failure: Failure; inBatch: boolean }
  /** `send` resolves. Without an outcome, the answer is taken as given. */
  | { type: 'replied'; outcome: Outcome | undefined }
  /** The server gives its word. */
  | { type: 'settled'; outcome: Outcome }
  | { type: 'stream-lost' }
  | { type: 'stream-back' }
  /** The wait ends on this page, by Stop or the deadline, with no word from the server. */
  | { type: 'ended-here'; status: 'cancelled' | 'expired' }
