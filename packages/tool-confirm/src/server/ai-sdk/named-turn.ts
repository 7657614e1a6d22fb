import { turnNamedIn } from '../../protocol/call-record/turn.ts'
import { CLAIM_SCOPE, type ClaimsScopes } from '../call/claim-scope.ts'
import type { Gate } from '../types.ts'
import type { History } from './read-history.ts'
import type { Who } from './ticket.ts'

/**
 * The scope that the page gave to a new turn, and whether its Stop has come first. A name that was
 * used before is passed over: a route may answer a regenerate from its own copy of the message.
 */
export async function namedTurn(
  gate: Gate & ClaimsScopes,
  { user, session, scope: own }: Who,
  { trailing }: History,
): Promise<{ scope?: string; isStopped?: boolean }> {
  const scope = turnNamedIn(trailing.findLast(({ role }) => role === 'user')?.content)?.scope
  if (scope === undefined || own !== undefined) return {}
  const claim = await gate[CLAIM_SCOPE]?.({ user, session, scope })
  return claim === 'free' || claim === 'stopped' ? { scope, isStopped: claim === 'stopped' } : {}
}
