import { Refusal } from '../core/approval/refusal.ts'
import { isRecord } from '../core/values.ts'

/** Names each failure that the client words itself, so that a page can translate it. */
export type ErrorCode =
  | 'unreachable'
  | 'no-reply'
  | 'wrong-url'
  | 'signed-out'
  | 'forbidden'
  | 'server-error'
  | 'stream-cut'
  | 'stream-silent'

/** A failed request. One in the server's own words has no `code`. */
export class RequestError extends Error {
  readonly code: ErrorCode | undefined

  constructor(message: string, code: ErrorCode | undefined, options?: ErrorOptions) {
    super(message, options)
    this.code = code
  }
}

/** A reply with its body read. `body` is `undefined` if there was one and it was not a JSON object. */
export interface Reply {
  status: number
  body: Record<string, unknown> | undefined
  /** A body that is one short line of plain text. */
  line?: string
}

const CODES: Record<number, ErrorCode> = { 401: 'signed-out', 403: 'forbidden' }

/** The statuses that a server gives without having acted on the request. */
const REFUSING = new Set([400, 401, 403, 404, 405, 413, 415, 422, 429])

/** After signing in again, or a pause, the same request can succeed. */
const PASSING = new Set([401, 429])

/** The server's own words in an error body or frame, in any of the usual shapes. */
export function causeOf(body: Record<string, unknown> | undefined): string | undefined {
  const error = body?.error ?? body?.detail ?? body?.message
  const text = isRecord(error) ? error.message : error
  return typeof text === 'string' ? text : undefined
}

/** An error for a reply that was not the expected one. */
export function replyError({ status, body, line }: Reply): RequestError {
  const cause = causeOf(body)
  if (status === 404 && cause) {
    return new RequestError(`${cause} (HTTP 404). Check the URL.`, 'wrong-url')
  }
  if (status === 404 || (status < 300 && !cause)) {
    const message = `The server replied HTTP ${status}, not as expected. Check the URL.`
    return new RequestError(message, 'wrong-url')
  }
  const words = cause || line
  if (words) return new RequestError(`${words} (HTTP ${status})`, undefined)
  return new RequestError(`The server replied HTTP ${status}.`, CODES[status] ?? 'server-error')
}

/** The error for an answer that was not taken: a `Refusal`, where that is certain. */
export function answerError(reply: Reply): Error {
  const error = replyError(reply)
  if (!REFUSING.has(reply.status)) return error
  return new Refusal(error.message, { code: error.code, retryable: PASSING.has(reply.status) })
}
