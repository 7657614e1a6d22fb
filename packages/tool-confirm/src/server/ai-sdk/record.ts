import type { CallRecord, Ending, Offer, Word } from '../../protocol/call-record/types.ts'
import type { ApprovalState } from '../types.ts'
import type { Ticket, Turn } from './turn.ts'

// The gate's state goes to the page whole. Only what is left out or renamed is named here.

/** `started` has none: stored in a history, it would read as running for ever. */
const EXECUTIONS = {
  started: undefined,
  done: 'done',
  failed: 'failed',
  withdrawn: 'not-run',
} as const

/** How a call that no longer waits has ended. */
export function endingOf(state: ApprovalState): Ending {
  const { approvalId: _id, scope: _scope, choices: _choices, approvers: _roles, ...ended } = state
  const { receipt: _receipt, message: _message, declaration: _declaration, ...said } = ended
  const { status, decision: choiceId, outcome, ...facts } = said
  const execution = outcome && EXECUTIONS[outcome]
  return { ...facts, status: status === 'pending' ? 'unknown' : status, choiceId, execution }
}

/** The same, with what the model is told if the tool did not run. */
export function wordFor(state: ApprovalState): Word {
  return { approvalId: state.approvalId, outcome: endingOf(state), message: state.message ?? '' }
}

function offerOf(state: ApprovalState): Offer {
  const { approvalId: _id, scope: _scope, turn: _turn, status, outcome: _outcome, ...offer } = state
  const { choices, approvers, declaration, expiresInMs } = offer
  if (status !== 'pending') return { choices, approvers, declaration }
  return { ...offer, expiresAt: expiresInMs === undefined ? undefined : Date.now() + expiresInMs }
}

/** What the page is told about a call. */
export function recordFor({ run, who, traits }: Turn, ticket: Ticket): CallRecord {
  const { call, state, refusal, standsIn } = ticket
  const reach = traits.findsEarlierCalls ? 'any-step' : 'last-step'
  const record: CallRecord = {
    offer: offerOf(state),
    run: { session: who.session, scope: state.scope ?? run.scope },
    dynamic: call.dynamic,
    restates: call.canRestate ? reach : undefined,
  }
  if (state.status === 'pending') return { ...record, refusal }
  const outcome = endingOf(state)
  // Nobody has decided a call of which the gate has no record.
  if (!state.by) outcome.status = 'unknown'
  // A result of the tool's own shows how it went, the first time as on a repeat.
  if (!standsIn && outcome.execution !== 'not-run') outcome.execution = undefined
  return { ...record, outcome, provisional: standsIn }
}
