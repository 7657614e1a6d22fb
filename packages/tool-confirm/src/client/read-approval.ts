import * as v from 'valibot'
import { callGate } from './call-gate.ts'
import type { GateEndpoint, Query, Reply } from './endpoint.ts'
import { decisionSchema, type Ended, endingSchema, readOkBody } from './schemas.ts'

/** Whether the gate itself says that it has no such approval. Any other 404 is a wrong URL. */
export function isNoRecord({ status, body }: Reply): boolean {
  return status === 404 && body?.resolved === false && !body.error
}

/** The ending in the reply to an answer or a Stop, where a server of the host's own may give only the status. */
export function repliedEnding(reply: Reply, approval_id: string): Ended | undefined {
  const { approval, status } = reply.body ?? {}
  const details = v.safeParse(decisionSchema, approval)
  if (details.success) return details.output
  if (v.is(endingSchema, status)) return { approval_id, status }
  return isNoRecord(reply) ? { approval_id, status: 'unknown' } : undefined
}

/** How an approval ended, from its record below one of two routes. Nothing while it waits. */
export async function readEnding(
  endpoint: GateEndpoint,
  route: 'approvals' | 'inbox',
  approval_id: string,
  query?: Query,
): Promise<Ended | undefined> {
  const path = `${route}/${encodeURIComponent(approval_id)}`
  const reply = await callGate(endpoint, 'GET', { path, query })
  if (isNoRecord(reply)) return { approval_id, status: 'unknown' }
  if (reply.status === 200 && reply.body?.status === 'pending') return undefined
  return readOkBody(decisionSchema, reply, route)
}
