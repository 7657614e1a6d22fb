import { toReply } from '../../client/endpoint.ts'
import { replyError } from '../../client/errors.ts'
import { Refusal } from '../../core/approval/refusal.ts'
import { messageOf } from '../../core/values.ts'
import { recordOf } from './fields.ts'

/** Has as its `cause` the error of a resume, where another try could run a tool twice. */
export class Unrepeatable extends Error {}

/** An error that came before the server could take an answer. */
export function refusalFor(cause: unknown, retryable = false): Refusal {
  return new Refusal(messageOf(cause), { cause, retryable })
}

/** An SDK's error for an HTTP reply, in words for a person: a `Refusal` for a 400, 401 or 403. */
export function fromHttpError(error: unknown): unknown {
  const { status } = recordOf(error)
  if (typeof status !== 'number' || status < 400) return error
  const plain = replyError(toReply(status, messageOf(error).replace(/^HTTP \d+:?\s*/, '')))
  plain.cause = error
  if (status !== 400 && status !== 401 && status !== 403) return plain
  return new Refusal(plain.message, { cause: error, code: plain.code, retryable: status === 401 })
}
