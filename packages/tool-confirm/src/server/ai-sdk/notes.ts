import type { Ending, Note } from '../../protocol/ai-sdk-note.ts'
import type { ApprovalState } from '../types.ts'
import { own } from './host-policy.ts'
import type { Ticket, Turn } from './ticket.ts'

/** `started` has none: stored in a history, it would read as running for ever. */
const EXECUTIONS = { done: 'done', failed: 'failed', withdrawn: 'not-run' } as const

/** How a call that no longer waits has ended. */
export function endingOfState(state: ApprovalState): Ending {
  const { status, by, reason, rule, decision, editedArgs, pattern, approver, outcome } = state
  return {
    status: status === 'pending' ? 'unknown' : status,
    by,
    reason,
    rule,
    editedArgs,
    choiceId: decision,
    pattern,
    approver,
    execution: outcome && outcome !== 'started' ? EXECUTIONS[outcome] : undefined,
  }
}

/** What the page is told about a call. */
export function noteFor({ run, who, tools, traits }: Turn, ticket: Ticket): Note {
  const { call, state, onPage, refusal, standsIn, isUnknown } = ticket
  const { choices, approvers } = state
  const editable = state.accepts?.editedArgs || undefined
  const restates = onPage?.canRestate ?? (editable || !traits.keepsSignature)
  const reach: Note['restates'] = traits.findsEarlierCalls ? 'any-step' : 'last-step'
  const shared = {
    choices,
    approvers,
    session: who.session,
    scope: state.scope ?? run.scope,
    dynamic: (onPage?.dynamic ?? own(tools, call.toolName)?.type === 'dynamic') || undefined,
    restates: restates ? reach : undefined,
  }
  if (isUnknown) return { ...shared, outcome: { status: 'unknown', reason: state.reason } }
  if (state.status !== 'pending') {
    const ending = endingOfState(state)
    // A result of the tool's own shows how it went, the first time as on a repeat.
    const isShown = !standsIn && ending.execution !== 'not-run'
    const outcome = isShown ? { ...ending, execution: undefined } : ending
    return { ...shared, outcome, provisional: standsIn }
  }
  const { message, repeat, alwaysAsks, pattern, expiresInMs } = state
  const expiresAt = expiresInMs === undefined ? undefined : Date.now() + expiresInMs
  const asking = { message, repeat, alwaysAsks, pattern, expiresInMs, expiresAt, editable }
  return { ...shared, ...asking, refusal }
}
