import * as v from 'valibot'
import type { Outcome } from '../core/types.ts'
import { callGate } from './call-gate.ts'
import type { GateEndpoint, Reply } from './endpoint.ts'
import { decisionSchema, endingSchema, outcomeFromDecision, readOkBody } from './schemas.ts'

/** Whether the gate itself says that it has no such approval. Any other 404 is a wrong URL. */
export function isNoRecord({ status, body }: Reply): boolean {
  return status === 404 && body?.resolved === false && !body.error
}

/** The ending in a reply that holds the gate's record of an approval; nothing while it waits. */
function recordedOutcome(reply: Reply, approvalId: string): Outcome | undefined {
  if (isNoRecord(reply)) return { approvalId, status: 'unknown' }
  if (reply.status === 200 && reply.body?.status === 'pending') return undefined
  return outcomeFromDecision(readOkBody(decisionSchema, reply, 'approvals'))
}

/** The ending in the reply to an answer or a Stop, where a server of the host's own may give only the status. */
export function repliedOutcome({ body }: Reply, approvalId: string): Outcome | undefined {
  const details = v.safeParse(decisionSchema, body?.approval)
  if (details.success) return outcomeFromDecision(details.output)
  return v.is(endingSchema, body?.status) ? { approvalId, status: body.status } : undefined
}

/** How an approval ended: `unknown` if the gate has no record of it, nothing while it waits. */
export async function readApproval(
  endpoint: GateEndpoint,
  { approvalId, session }: { approvalId: string; session?: string },
): Promise<Outcome | undefined> {
  const path = `approvals/${encodeURIComponent(approvalId)}`
  const reply = await callGate(endpoint, 'GET', { path, query: { session_id: session } })
  return recordedOutcome(reply, approvalId)
}
