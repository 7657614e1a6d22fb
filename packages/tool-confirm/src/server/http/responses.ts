import type { AnswerReply } from '../../protocol/wire.ts'
import type { GateError } from '../errors.ts'
import { approvalReply } from '../ledger/frames.ts'
import type { Answered } from '../ledger/views.ts'

/** A JSON response that no cache keeps. */
export function json(body: unknown, status = 200, headers?: Record<string, string>): Response {
  return Response.json(body, { status, headers: { 'cache-control': 'no-store', ...headers } })
}

/** A response that says why a request was not taken. */
export function errorResponse(
  { message, status, why }: GateError,
  headers?: Record<string, string>,
): Response {
  return json({ resolved: false, error: message, why } satisfies AnswerReply, status, headers)
}

/** The response about an approval that does not exist, or that is not this person's to know of. */
export function noSuchApproval(): Response {
  return json({ resolved: false }, 404)
}

/** The response to an answer, with where the call now stands. */
export function answerResponse({ resolved, record }: Answered): Response {
  if (!record?.verdict) return noSuchApproval()
  const reply = { resolved, status: record.verdict.status, approval: approvalReply(record) }
  return json(reply satisfies AnswerReply, resolved ? 200 : 409)
}
