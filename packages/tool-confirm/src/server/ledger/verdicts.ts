import { withoutArguments } from '../../core/rules/describe.ts'
import type { Rule } from '../../core/types.ts'
import type { Verdict } from '../stores/contract.ts'

/** A denial by the gate itself. */
export function policyDenial(reason: string): Verdict {
  return { status: 'denied', by: 'policy', reason }
}

/** The verdict on a call whose run ended first. */
export const ABORTED: Verdict = { status: 'cancelled', by: 'policy' }

/** The verdict on a call whose run the person stopped. */
export const STOPPED: Verdict = { status: 'cancelled', by: 'user', stop: true }

/** The verdict on a call whose deadline passed. */
export const EXPIRED: Verdict = { status: 'expired', by: 'policy' }

/** The verdict that withdraws an allow which was not used before its deadline. */
export const UNUSED: Verdict = { ...EXPIRED, reason: 'It was allowed, but was not used in time.' }

/** The verdict on a call that nothing would run if it were allowed. */
export const ORPHANED: Verdict = {
  ...ABORTED,
  reason: 'The server process that was waiting for this call is gone.',
}

/** The verdict on a tool that `only` or `hide` keeps from a run. */
export const HIDDEN = policyDenial('This tool is hidden in this run.')

/** How often a write is tried again because the user's rules changed under it. */
export const MAX_ATTEMPTS = 50

/** The verdict on a call that ran out of those attempts. */
export const UNSETTLED = policyDenial("The user's rules kept changing while it was being checked.")

/** How a verdict names a rule. It outlives the call, so it holds none of the call's arguments. */
export function ruleMention(rule: Rule): NonNullable<Verdict['rule']> {
  return { id: rule.id, ...withoutArguments(rule.match.parts) }
}

/** A rule's verdict. */
export function ruleVerdict(rule: Rule): Verdict {
  const status = rule.effect === 'allow' ? 'allowed' : 'denied'
  return { status, by: 'rule', rule: ruleMention(rule) }
}
