import type { Answer, Approval, Outcome } from '../types.ts'

/** An answer, and who gave it. */
export type Chosen = Omit<Answer, 'approvalId'> & Pick<Approval, 'by' | 'rule'>

/** Everything that can happen to an approval. */
export type ApprovalEvent =
  /** A person or a rule answers. */
  | { type: 'chosen'; answer: Chosen }
  /** An answer is not one that the request takes. */
  | { type: 'choice-rejected'; error: string }
  /** A staged answer is taken back. */
  | { type: 'undone' }
  /** A staged answer leaves. */
  | { type: 'sent' }
  /** `send` rejects. The answers of a batch stay staged, so that one Retry sends them all. */
  | { type: 'send-failed'; error: string; inBatch: boolean }
  /** `send` resolves. Without an outcome, the answer is taken as given. */
  | { type: 'replied'; outcome: Outcome | undefined }
  /** The server gives its word. */
  | { type: 'settled'; outcome: Outcome }
  | { type: 'stream-lost' }
  /** The wait ends on this page, by Stop or the deadline, with no word from the server. */
  | { type: 'ended-here'; status: 'cancelled' | 'expired' }
