import type { ReasonCode } from '../reasons.ts'
import type { Approval } from '../types.ts'
import { isRecord, messageOf } from '../values.ts'
import { because, type Why, whyOf } from '../why.ts'

/**
 * What `send` rejects with when the server certainly did not take the answer, as on a 400, 401 or
 * 403. After any other error, an allow may have arrived.
 */
export class Refusal extends Error {
  override readonly name = 'Refusal'
  /** The same answer could succeed later. */
  readonly retryable: boolean
  /** Names the cause, for the card to put into the person's language. */
  readonly code: string | undefined
  /** The same, for a reason of the gate or an adapter. */
  readonly why: Why | undefined

  constructor(
    message: string,
    options: ErrorOptions & { retryable?: boolean; code?: string; why?: Why } = {},
  ) {
    super(message, options)
    this.retryable = options.retryable ?? false
    this.code = options.code
    this.why = options.why ?? whyOf(options.cause)
  }
}

/** A refusal whose message a page can word. */
export function refusalBecause(code: ReasonCode, retryable = false): Refusal {
  return new Refusal(code, { why: because(code), retryable })
}

/** Why an answer did not get through. */
export type Failure = Pick<Approval, 'error' | 'errorCode' | 'errorWhy' | 'refused' | 'retryable'>

/** Reads whatever `send` rejected with. */
export function toFailure(cause: unknown): Failure {
  const failure: Failure = { error: messageOf(cause) || 'No reply' }
  if (isRecord(cause) && typeof cause.code === 'string') failure.errorCode = cause.code
  const why = messageOf(cause) ? whyOf(cause) : because('No reply')
  if (why) failure.errorWhy = why
  return cause instanceof Refusal
    ? { ...failure, refused: true, retryable: cause.retryable }
    : failure
}
