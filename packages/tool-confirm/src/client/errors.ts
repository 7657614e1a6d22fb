import { Refusal } from '../core/approval/refusal.ts'
import { isRecord, isText } from '../core/values.ts'
import { type Why, whyOf } from '../core/why.ts'
import { mayPass, type Reply } from './endpoint.ts'

/** Each failure that the client words itself, by the code under which a page translates it. */
const MESSAGES = {
  unreachable: 'The server could not be reached.',
  // Over HTTP/1.1, six waiting tabs use up the browser's connections, which looks the same from here.
  'no-reply': 'The server did not reply. If this app is open in many tabs, close one.',
  'wrong-url': 'The app did not find what it expected on its server.',
  'signed-out': 'You are not signed in.',
  forbidden: 'You are not allowed to do this.',
  'server-error': 'The server reported an error.',
  'stream-cut': 'The connection was cut before the reply finished.',
  'stream-silent': 'The connection went silent before the reply finished.',
  'turn-gone':
    'The server no longer has this reply. It may have restarted. Send a message to go on.',
}

type ErrorCode = keyof typeof MESSAGES

interface RequestErrorOptions extends ErrorOptions {
  /** The server's own words. */
  said?: string
  status?: number
  why?: Why
}

/** A failed request, in words for a person. One that is all in the server's own has no `code`. */
export class RequestError extends Error {
  readonly code: ErrorCode | undefined
  /** The HTTP status, if there was a reply. */
  readonly status: number | undefined
  readonly why: Why | undefined

  constructor(code: ErrorCode | undefined, options: RequestErrorOptions = {}) {
    super([code && MESSAGES[code], options.said].filter(Boolean).join(' '), options)
    this.code = code
    this.status = options.status
    this.why = options.why
  }
}

const CODES: Record<number, ErrorCode> = { 401: 'signed-out', 403: 'forbidden' }

/** After signing in again, or a pause, the same answer can succeed. */
const RETRYABLE = new Set([401, 408, 429])

function wordsOf(error: unknown): string | undefined {
  if (Array.isArray(error)) return error.map(wordsOf).filter(Boolean).join('; ')
  if (!isRecord(error)) return isText(error) ? error : undefined
  // FastAPI lists each fault as `{ loc: ['body', …the field's path], msg }`.
  const field = Array.isArray(error.loc) && error.loc.slice(1).join('.')
  return [field, error.message ?? error.msg].filter(isText).join(': ')
}

/** The server's own words in an error body or frame, in any of the usual shapes. */
export function causeOf(body: Record<string, unknown> | undefined): string | undefined {
  return [body?.error, body?.detail, body?.message, body?.errors].map(wordsOf).find(Boolean)
}

/** An error for a reply that was not the expected one. */
export function replyError({ status, body, line }: Reply): RequestError {
  const cause = causeOf(body)
  if (status === 404 || (status < 300 && !cause)) {
    return new RequestError('wrong-url', { status, said: cause })
  }
  const said = cause || line
  const code = said ? undefined : (CODES[status] ?? 'server-error')
  return new RequestError(code, { status, said, why: whyOf(body) })
}

/** The error for an answer that was not taken: a `Refusal`, where that is certain. */
export function answerError(reply: Reply): Error {
  const cause = replyError(reply)
  if (reply.status < 400 || reply.status >= 500) return cause
  const retryable = RETRYABLE.has(reply.status)
  return new Refusal(cause.message, { cause, code: cause.code, retryable })
}

/** Whether a request failed in a way that time alone may cure. */
export function isPassing(error: unknown): boolean {
  return error instanceof RequestError && (error.status === undefined || mayPass(error.status))
}
