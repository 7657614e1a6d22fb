import type { AnswerReply } from '../../protocol/wire.ts'
import type { Answered } from '../ledger/views.ts'
import { approvalReply } from '../ledger/frames.ts'

/** A JSON response that no cache keeps. */
export function json(body: unknown, status = 200, headers?: Record<string, string>): Response {
  return Response.json(body, { status, headers: { 'cache-control': 'no-store', ...headers } })
}

/** A response that says why a request was not taken. */
export function errorResponse(
  error: string,
  status: number,
  headers?: Record<string, string>,
): Response {
  return json({ resolved: false, error }, status, headers)
}

/** The response about an approval that does not exist, or that is not this person's to know of. */
export function noSuchApproval(): Response {
  return json({ resolved: false }, 404)
}

/** The response to an answer. One that lost to an edit is always told what was allowed instead. */
export function answerResponse({ resolved, record }: Answered, details: boolean): Response {
  if (!record?.verdict) return noSuchApproval()
  const reply: AnswerReply = { resolved, status: record.verdict.status }
  if (details || (!resolved && record.verdict.edit)) reply.approval = approvalReply(record)
  return json(reply, resolved ? 200 : 409)
}
