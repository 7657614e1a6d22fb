import { isText } from '../../core/values.ts'
import { placeOf, turnNamedIn } from '../../protocol/call-record/turn.ts'
import { internalsOf } from '../internals.ts'
import type { Gate } from '../types.ts'
import { type History, isAnswered } from './read-history.ts'
import type { Who } from './sdk-types.ts'

/** In the scope of a turn whose history no page has put a name in. */
const UNNAMED = 'unnamed-'

/** How many of the user's messages a turn follows, unless the host has named it. */
export function numberOf(scope = ''): number {
  return Number(/^turn-(\d+)-/.exec(scope)?.[1])
}

/** Who names the scopes of a line of turns. A job's own model call differs in this from the chat's. */
export function namerOf(scope = ''): 'host' | 'page' | 'nobody' {
  if (Number.isNaN(numberOf(scope))) return 'host'
  return scope.includes(UNNAMED) ? 'nobody' : 'page'
}

/** The scope of the turn that a history goes on with, as its records give it, or else a new one. */
function scopeIn({ messages, calls, lastStep, trailing }: History): string {
  const answered = calls.filter((call) => call.at === lastStep && isAnswered(call))
  const scope = answered.map(({ record }) => record?.run?.scope).find(isText)
  if (scope && trailing.length === 0) return scope
  const place = placeOf(messages.map(({ role, content }) => ({ role, parts: content })))
  const isNamed = messages.some(({ role, content }) => role === 'user' && turnNamedIn(content))
  return place + (isNamed ? '' : UNNAMED) + crypto.randomUUID()
}

/**
 * A request's scope, and whether its Stop has come first. A page's name for a new turn is passed over
 * if it was used before: a route may answer a regenerate from its own copy of the message.
 */
export async function findScope(
  gate: Gate,
  { user, session, scope: given }: Who,
  history: History,
  isNested: boolean,
): Promise<{ scope: string; isStopped?: boolean }> {
  if (given != null) return { scope: given }
  const message = history.trailing.findLast(({ role }) => role === 'user')
  const scope = turnNamedIn(message?.content)?.scope
  const { claimScope } = internalsOf(gate)
  const claim = scope && !isNested && (await claimScope?.({ user, session, scope }))
  if (!claim || claim === 'taken') return { scope: scopeIn(history) }
  return { scope, isStopped: claim === 'stopped' }
}
