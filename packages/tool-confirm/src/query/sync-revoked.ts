import type { GateEndpoint } from '../client/endpoint.ts'
import { isVerdict } from '../core/approval/status.ts'
import type { ConfirmationStore } from '../core/store/store-api.ts'
import type { Approval } from '../core/types.ts'
import { getRules } from './gate-api.ts'

/**
 * Marks the rules that these approvals name as revoked, if the gate no longer has them. They must
 * have been read before the call, or a rule that is newer than the list would be marked too.
 */
export async function syncRevoked(
  store: ConfirmationStore,
  approvals: Approval[],
  endpoint: GateEndpoint,
  signal: AbortSignal,
): Promise<void> {
  const standing = approvals.filter(({ rule }) => rule && !rule.revoked)
  if (standing.length === 0) return
  const kept = new Set((await getRules(endpoint)).map(({ id }) => id))
  if (signal.aborted) return
  for (const approval of standing) {
    const { scope, approvalId, status, rule } = approval
    if (!rule || kept.has(rule.id) || !isVerdict(status) || !store.get(approval)) continue
    store.openRun({ scope }).settle({ approvalId, status, rule: { ...rule, revoked: true } })
  }
}
